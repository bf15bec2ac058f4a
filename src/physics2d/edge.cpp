// In 2.4 an edge that has neighbours, as a chain's do, is solid from one side only. Here it is solid from both, and its
// neighbours still keep things from catching on the corners between them.
#include "physics2d/internal.h"

namespace {
const float SKIN = 2 * b2_polygonRadius;

// A segment of the ground, and whether the polygon's centre lies in front of it.
struct Segment {
    b2Vec2 along, normal;
    bool exists, faces_centre;

    Segment(b2Vec2 from, b2Vec2 to, b2Vec2 centre) : along(to - from), exists(along.IsValid()) {
        along.Normalize();
        normal = b2Cross(along, 1);
        faces_centre = b2Dot(normal, centre - from) >= 0;
    }
};

// The side of the edge that the polygon is on, and how far a contact's normal may turn from it towards each end.
struct Side {
    bool is_front;
    b2Vec2 normal, lower, upper;

    Side(const b2EdgeShape &edge, b2Vec2 centre) {
        Segment before(edge.m_vertex0, edge.m_vertex1, centre), own(edge.m_vertex1, edge.m_vertex2, centre),
            after(edge.m_vertex2, edge.m_vertex3, centre);
        bool peak_before = before.exists && b2Cross(before.along, own.along) >= 0;
        bool peak_after = after.exists && b2Cross(own.along, after.along) > 0;
        // At a peak it is enough to be in front of either segment; in a dip it takes both.
        is_front = (peak_before && before.faces_centre) || (peak_after && after.faces_centre) ||
                   (own.faces_centre && (!before.exists || peak_before || before.faces_centre) &&
                    (!after.exists || peak_after || after.faces_centre));
        float sign = is_front ? 1 : -1;
        normal = sign * own.normal;
        auto limit = [&](const Segment &neighbour, bool is_peak) {
            return !neighbour.exists ? -normal : is_peak == is_front ? sign * neighbour.normal : normal;
        };
        lower = is_front ? limit(before, peak_before) : limit(after, peak_after);
        upper = is_front ? limit(after, peak_after) : limit(before, peak_before);
    }

    bool allows(b2Vec2 direction) const {
        return b2Dot(direction - (b2Cross(normal, direction) >= 0 ? upper : lower), normal) >= -b2_angularSlop;
    }
};

// A side of either shape, in the edge's coordinates.
struct Face {
    b2Vec2 ends[2], normal;
    int corners[2];
};

// Cuts a segment down to the part that lies over the face, and keeps the ends that touch it.
void clip(b2Manifold *manifold, const Face &face, const b2ClipVertex segment[2]) {
    b2Vec2 back = b2Cross(face.normal, 1);
    b2ClipVertex once[2], twice[2];
    if (b2ClipSegmentToLine(once, segment, back, b2Dot(back, face.ends[0]), face.corners[0]) == 2 &&
        b2ClipSegmentToLine(twice, once, -back, b2Dot(-back, face.ends[1]), face.corners[1]) == 2) {
        for (const b2ClipVertex &end : twice) {
            if (b2Dot(face.normal, end.v - face.ends[0]) <= SKIN) {
                manifold->points[manifold->pointCount++] = {end.v, 0, 0, end.id};
            }
        }
    }
}

b2ClipVertex end_at(b2Vec2 point, int corner, uint8 on_edge, uint8 on_polygon) {
    return {point, {{0, uint8(corner), on_edge, on_polygon}}};
}

// `place` takes the polygon's coordinates to the edge's.
void collide_polygon(b2Manifold *manifold, const b2EdgeShape &edge, const b2PolygonShape &polygon,
                     const b2Transform &place) {
    const Side side(edge, b2Mul(place, polygon.m_centroid));
    const b2Vec2 ends[] = {edge.m_vertex1, edge.m_vertex2};
    float edge_gap = b2_maxFloat, face_gap = -b2_maxFloat, most_opposed = b2_maxFloat;
    int nearest_face = -1, opposed_face = 0;
    for (int i = 0; i < polygon.m_count; i++) {
        b2Vec2 corner = b2Mul(place, polygon.m_vertices[i]), inwards = -b2Mul(place.q, polygon.m_normals[i]);
        float gap = b2Min(b2Dot(inwards, corner - ends[0]), b2Dot(inwards, corner - ends[1]));
        if (gap > SKIN) {
            return;
        }
        if (gap > face_gap && side.allows(inwards)) {
            face_gap = gap;
            nearest_face = i;
        }
        if (-b2Dot(side.normal, inwards) < most_opposed) {
            most_opposed = -b2Dot(side.normal, inwards);
            opposed_face = i;
        }
        edge_gap = b2Min(b2Dot(side.normal, corner - ends[0]), edge_gap);
    }
    if (edge_gap > SKIN) {
        return;
    }

    // The edge is preferred, so that the choice does not flicker.
    bool on_polygon = nearest_face >= 0 && face_gap > 0.98F * edge_gap + 0.001F;
    int first = on_polygon ? nearest_face : opposed_face, second = (first + 1) % polygon.m_count;
    const b2Vec2 corners[] = {b2Mul(place, polygon.m_vertices[first]), b2Mul(place, polygon.m_vertices[second])};
    const uint8 vertex = b2ContactFeature::e_vertex, face = b2ContactFeature::e_face;
    if (on_polygon) {
        *manifold = {{}, polygon.m_normals[first], polygon.m_vertices[first], b2Manifold::e_faceB, 0};
        const b2ClipVertex segment[] = {end_at(ends[0], first, vertex, face), end_at(ends[1], first, vertex, face)};
        clip(manifold, {{corners[0], corners[1]}, b2Mul(place.q, polygon.m_normals[first]), {first, second}}, segment);
    } else {
        int start = side.is_front ? 0 : 1;
        *manifold = {{}, side.normal, ends[start], b2Manifold::e_faceA, 0};
        const b2ClipVertex segment[] = {end_at(corners[0], first, face, vertex),
                                        end_at(corners[1], second, face, vertex)};
        clip(manifold, {{ends[start], ends[1 - start]}, side.normal, {start, 1 - start}}, segment);
    }
    for (b2ManifoldPoint *point = manifold->points; point < manifold->points + manifold->pointCount; point++) {
        b2ContactFeature &name = point->id.cf;
        if (on_polygon) {
            name = {name.indexB, name.indexA, name.typeB, name.typeA};
        } else {
            point->localPoint = b2MulT(place, point->localPoint);
        }
    }
}
} // namespace

void collide_edge(b2Manifold *manifold, b2EdgeShape edge, const b2Transform &edge_place, const b2Shape *other,
                  const b2Transform &other_place) {
    manifold->pointCount = 0;
    if (other->m_type == b2Shape::e_polygon) {
        collide_polygon(manifold, edge, *static_cast<const b2PolygonShape *>(other), b2MulT(edge_place, other_place));
        return;
    }
    const auto *circle = static_cast<const b2CircleShape *>(other);
    edge.m_oneSided = false;
    b2CollideEdgeAndCircle(manifold, &edge, edge_place, circle, other_place);
    // A circle at one end is left to the neighbour, if it lies over that.
    if (manifold->pointCount > 0 && manifold->type == b2Manifold::e_circles) {
        b2Vec2 end = manifold->localPoint,
               ghost = manifold->points[0].id.cf.indexA == 0 ? edge.m_vertex0 : edge.m_vertex3;
        b2Vec2 centre = b2MulT(edge_place, b2Mul(other_place, circle->m_p));
        manifold->pointCount = b2Dot(ghost - end, centre - end) > 0 ? 0 : 1;
    }
}

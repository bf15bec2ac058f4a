// Two polygons meet if their outlines do, or else if one holds a point of the other. To compare the outlines without
// trying every pair of edges, the plane is cut along a line and each side is searched with only the edges that reach
// it. Cuts along the polygons' own edges part combs and spikes at any angle; upright and level cuts part curves.
#include "collide/polygon.h"

#include <stdint.h>

#include "collide/bounds.h"
#include "collide/collide.h"

enum {
    FEW_EDGES = 24, // With no more than this on one side, trying every pair is quicker than cutting.
    CUTS_TO_TRY = 12,
};

// A search reorders its edges, but keeps the same ones.
typedef struct {
    Segment *at;
    size_t count;
} Edges;

typedef struct {
    size_t ahead, behind;
} Tally;

static Segment edge_ending_at(Polygon polygon, size_t index) {
    return (Segment){polygon.points[(index > 0 ? index : polygon.count) - 1], polygon.points[index]};
}

// Counts the edges that cross a ray going right from the point. An edge owns its bottom end but not its top.
bool collide_point_polygon(Point point, Polygon polygon) {
    bool inside = false;
    Segment edge = {.to = polygon.points[polygon.count - 1]};
    for (size_t i = 0; i < polygon.count; i++) {
        edge = (Segment){edge.to, polygon.points[i]};
        // Wholly above or below. An underflow only lets an edge through.
        if ((edge.from.y - point.y) * (edge.to.y - point.y) > 0) {
            continue;
        }
        int side = edge.from.y == edge.to.y ? 0 : side_of(edge, point);
        if (side == 0 && bounds_meet(bounds_of_segment(edge), bounds_of_point(point))) {
            return true;
        }
        inside ^= ((edge.from.y < point.y) != (edge.to.y < point.y)) & ((side > 0) == (edge.to.y > edge.from.y));
    }
    return inside;
}

// There must be an edge.
static Bounds bounds_of_edges(Edges edges) {
    Bounds bounds = bounds_of_segment(edges.at[0]);
    for (size_t i = 1; i < edges.count; i++) {
        bounds = bounds_joined(bounds, bounds_of_segment(edges.at[i]));
    }
    return bounds;
}

// Moves an edge into the run of kept ones at the front.
static void keep(Edges *kept, size_t index) {
    Segment edge = kept->at[index];
    kept->at[index] = kept->at[kept->count];
    kept->at[kept->count++] = edge;
}

static Edges edges_near(Edges edges, Edges others) {
    Edges kept = {edges.at, 0};
    if (others.count > 0) {
        Bounds bounds = bounds_of_edges(others);
        for (size_t i = 0; i < edges.count; i++) {
            if (bounds_meet(bounds_of_segment(edges.at[i]), bounds)) {
                keep(&kept, i);
            }
        }
    }
    return kept;
}

// The cut itself counts as ahead.
static bool is_ahead(Point point, Segment cut) {
    return side_of(cut, point) >= 0;
}

static Edges edges_reaching(Edges edges, Segment cut, bool ahead) {
    Edges kept = {edges.at, 0};
    for (size_t i = 0; i < edges.count; i++) {
        if (is_ahead(edges.at[i].from, cut) == ahead || is_ahead(edges.at[i].to, cut) == ahead) {
            keep(&kept, i);
        }
    }
    return kept;
}

static Tally tally_of(Edges edges, Segment cut) {
    Tally tally = {0};
    for (size_t i = 0; i < edges.count; i++) {
        int ends_ahead = is_ahead(edges.at[i].from, cut) + is_ahead(edges.at[i].to, cut);
        tally.ahead += ends_ahead > 0;
        tally.behind += ends_ahead < 2;
    }
    return tally;
}

// A cut is worth making if it spares a quarter of the pairs.
static bool worth_cutting(Edges a, Edges b, Segment cut) {
    Tally first = tally_of(a, cut);
    Tally second = tally_of(b, cut);
    return 4 * (first.ahead * second.ahead + first.behind * second.behind) <= 3 * a.count * b.count;
}

static Segment proposed_cut(Edges edges, uint32_t attempt) {
    // Multiples of the golden ratio spread the attempts evenly over the edges.
    uint32_t fraction = (attempt + 1) * UINT32_C(0x9E3779B9);
    Segment edge = edges.at[fraction * edges.count >> 32];
    switch (attempt % 3) {
    case 0:
        return (Segment){{edge.to.x, 0}, {edge.to.x, 1}};
    case 1:
        return (Segment){{0, edge.to.y}, {1, edge.to.y}};
    default:
        return edge;
    }
}

static bool any_pair_meets(Edges a, Edges b) {
    for (size_t i = 0; i < a.count; i++) {
        for (size_t j = 0; j < b.count; j++) {
            if (collide_segments(a.at[i], b.at[j])) {
                return true;
            }
        }
    }
    return false;
}

static bool edges_meet(Edges a, Edges b) {
    a = edges_near(a, b);
    b = edges_near(b, a);
    if (a.count > FEW_EDGES && b.count > FEW_EDGES) {
        for (uint32_t attempt = 0; attempt < CUTS_TO_TRY; attempt++) {
            Segment cut = proposed_cut(attempt % 2 ? a : b, attempt);
            if (worth_cutting(a, b, cut)) {
                return edges_meet(edges_reaching(a, cut, true), edges_reaching(b, cut, true)) ||
                       edges_meet(edges_reaching(a, cut, false), edges_reaching(b, cut, false));
            }
        }
    }
    return any_pair_meets(a, b);
}

static Edges list_edges(Polygon polygon, Segment *room) {
    for (size_t i = 0; i < polygon.count; i++) {
        room[i] = edge_ending_at(polygon, i);
    }
    return (Edges){room, polygon.count};
}

bool collide_polygons(Polygon a, Polygon b) {
    static Segment room[2 * POLYGON_POINT_LIMIT]; // Pages that are never touched cost nothing.
    if (collide_point_polygon(a.points[0], b) || collide_point_polygon(b.points[0], a)) {
        return true;
    }
    return edges_meet(list_edges(a, room), list_edges(b, room + a.count));
}

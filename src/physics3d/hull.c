#include "physics3d/hull.h"

#include <libqhull_r/qhull_ra.h>

#include "base/memory.h"

static uint32_t corner_for(const pointT *point, Vec3 *corners, size_t *count) {
    size_t index = 0;
    while (index < *count &&
           (corners[index].x != point[0] || corners[index].y != point[1] || corners[index].z != point[2])) {
        index++;
    }
    corners[index] = vec3_of(point);
    *count += index == *count;
    return (uint32_t)index;
}

static Triangles faces_of(qhT *qh) {
    Vec3 *points = allocate((size_t)qh->num_vertices * sizeof(Vec3));
    uint32_t *corners = allocate((size_t)qh->num_facets * 3 * sizeof(uint32_t));
    Triangles hull = {points, corners, 0, 0};
    for (const facetT *facet = qh->facet_list; facet && facet->next; facet = facet->next) {
        uint32_t *face = &corners[3 * hull.triangle_count++];
        for (int i = 0; i < 3; i++) {
            // Qhull lists the corners in a fixed order, and says which way round that is.
            int listed = facet->toporient ? i : 2 - i;
            face[2 - i] =
                corner_for(((const vertexT *)SETelem_(facet->vertices, listed))->point, points, &hull.point_count);
        }
    }
    return hull;
}

bool hull_around(const Vec3 *points, size_t count, Triangles *hull) {
    // Triangles only; and stop after 120 corners, taking the farthest first, since each costs time in every test.
    char options[] = "qhull Qt Q9 TA120";
    char *complaints = NULL;
    size_t length = 0;
    FILE *log = open_memstream(&complaints, &length);
    qhT qh;
    qh_zero(&qh, log);
    bool made = count >= 4 && qh_new_qhull(&qh, 3, (int)count, (coordT *)&points->x, False, options, NULL, log) == 0;
    if (made) {
        *hull = faces_of(&qh);
    }
    int pieces_left = 0, bytes_left = 0;
    qh_freeqhull(&qh, False);
    qh_memfreeshort(&qh, &pieces_left, &bytes_left);
    fclose(log);
    free(complaints);
    return made || fail("The hull is flat: it needs four points that are not in one plane.");
}

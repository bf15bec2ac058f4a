#include "physics3d/link.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "physics3d/world.h"

struct Link {
    LinkKind kind;
    dJointID joint; // NULL once it is cut.
    Rigid *a, *b;
};

static void list_link(Rigid *rigid, Link *link) {
    RESERVE(rigid->links, rigid->link_capacity, rigid->link_count + 1);
    rigid->links[rigid->link_count++] = link;
    rigid_wake(rigid);
}

static void unlist_link(Rigid *rigid, const Link *link) {
    size_t place = rigid->link_count - 1;
    while (rigid->links[place] != link) {
        place--;
    }
    rigid->links[place] = rigid->links[--rigid->link_count];
}

static void wake(const Link *link) {
    rigid_wake(link->a);
    rigid_wake(link->b);
}

Link *link_create(LinkKind kind, Rigid *a, Rigid *b, Vec3 anchor, Vec3 axis) {
    dJointID (*create)(dWorldID, dJointGroupID) = kind == LINK_BALL    ? dJointCreateBall
                                                  : kind == LINK_HINGE ? dJointCreateHinge
                                                                       : dJointCreateSlider;
    Link *link = NEW(Link);
    *link = (Link){kind, create(world.ode, NULL), a, b};
    dJointAttach(link->joint, b->body, a->body);
    axis = vec3_unit(axis);
    if (kind == LINK_SLIDER) {
        dJointSetSliderAxis(link->joint, axis.x, axis.y, axis.z);
    } else if (kind == LINK_HINGE) {
        dJointSetHingeAnchor(link->joint, anchor.x, anchor.y, anchor.z);
        dJointSetHingeAxis(link->joint, axis.x, axis.y, axis.z);
    } else {
        dJointSetBallAnchor(link->joint, anchor.x, anchor.y, anchor.z);
    }
    world.link_count++;
    list_link(a, link);
    list_link(b, link);
    Pair *pair = pair_find(a, b);
    if (pair) {
        pair->count = 0;
    }
    return link;
}

static void cut(Link *link) {
    if (link->joint) {
        wake(link);
        unlist_link(link->a, link);
        unlist_link(link->b, link);
        dJointDestroy(link->joint);
        link->joint = NULL;
        world.link_count--;
    }
}

void link_destroy(Link *link) {
    cut(link);
    free(link);
}

void links_cut(Rigid *rigid) {
    while (rigid->link_count > 0) {
        cut(rigid->links[rigid->link_count - 1]);
    }
}

Rigid *link_other(const Link *link, const Rigid *one) {
    return link->a == one ? link->b : link->a;
}

LinkKind link_kind(const Link *link) {
    return link->kind;
}

double link_position(const Link *link) {
    return !link->joint               ? 0
           : link->kind == LINK_HINGE ? dJointGetHingeAngle(link->joint)
                                      : dJointGetSliderPosition(link->joint);
}

static void set(const Link *link, int parameter, double value) {
    if (link->joint) {
        (link->kind == LINK_HINGE ? dJointSetHingeParam : dJointSetSliderParam)(link->joint, parameter, value);
        wake(link);
    }
}

void link_set_limits(Link *link, double low, double high) {
    set(link, dParamLoStop, low);
    set(link, dParamHiStop, high);
}

void link_set_motor(Link *link, double speed, double strength) {
    set(link, dParamVel, clamp(speed, -PHYSICS_FASTEST, PHYSICS_FASTEST));
    set(link, dParamFMax, smaller(strength, 1e12));
    // Otherwise a motor that pulls away from a limit jumps.
    set(link, dParamFudgeFactor, 0.01);
}

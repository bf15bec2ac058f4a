#include "physics3d/world.h"

#include <setjmp.h>

#include "base/memory.h"
#include "base/numbers.h"

// ODE's solver starts afresh in each step, so a tall stack sways unless it has many passes. A small world can afford
// them.
enum { FEWEST_PASSES = 20, MOST_PASSES = 200, CONTACT_PASSES_A_STEP = 20000 };

// What sway is left is damped: a body slower than this that is held on two sides loses this share of its speed in a
// step.
static const double CREEP_SPEED = 0.15, CREEP_DRAG = 0.1;

// The share of its spin that a body loses in a step while it touches something, or a ball would roll for ever.
static const double ROLLING_DRAG = 0.004;

#define EARTH ((Vec3){0, -9.81, 0})

struct World3 world = {.gravity = {0, -9.81, 0}};

static struct {
    News *items;
    size_t count, capacity, taken;
} news;

static jmp_buf *escape;
static bool broken;

static void on_fault(int number, const char *format, va_list arguments) {
    char reason[256];
    (void)number;
    vsnprintf(reason, sizeof reason, format, arguments);
    fail("The physics has broken down (%s).\nIs something far too small, heavy or fast beside the rest?", reason);
    if (escape) {
        longjmp(*escape, 1);
    }
    warn("%s", failure());
    exit(1);
}

static void on_remark(int number, const char *format, va_list arguments) {
    (void)number, (void)format, (void)arguments;
}

bool world_guard(void (*work)(void *), void *argument) {
    jmp_buf here, *outer = escape;
    escape = &here;
    bool done = setjmp(here) == 0;
    if (done) {
        work(argument);
    }
    escape = outer;
    return done;
}

void world_start(void) {
    if (world.ode) {
        return;
    }
    dSetErrorHandler(on_fault);
    dSetDebugHandler(on_fault);
    dSetMessageHandler(on_remark);
    dInitODE2(0);
    dAllocateODEDataForThread(dAllocateMaskAll);
    dRandSetSeed(1);
    world.ode = dWorldCreate();
    world.contact_joints = dJointGroupCreate(0);
    dWorldSetGravity(world.ode, world.gravity.x, world.gravity.y, world.gravity.z);
    dWorldSetContactMaxCorrectingVel(world.ode, 1);
    dWorldSetERP(world.ode, 0.2);
}

void physics_stop(void) {
    // A step that was cut short has left ODE's own state in no condition to be freed.
    if (world.ode && !broken) {
        dJointGroupDestroy(world.contact_joints);
        dWorldDestroy(world.ode);
        dCloseODE();
    }
    free(world.rigids);
    free(world.pairs);
    free(news.items);
    sleep_stop();
    world = (struct World3){.gravity = EARTH};
    news = (__typeof__(news)){0};
    broken = false;
}

void physics_set_gravity(Vec3 gravity) {
    world.gravity = vec3_limit(gravity, PHYSICS_FASTEST);
    if (world.ode) {
        dWorldSetGravity(world.ode, world.gravity.x, world.gravity.y, world.gravity.z);
    }
    for (size_t i = 0; i < world.rigid_count; i++) {
        rigid_wake(world.rigids[i].rigid);
    }
}

Vec3 physics_gravity(void) {
    return world.gravity;
}

void world_report(News item) {
    RESERVE(news.items, news.capacity, news.count + 1);
    news.items[news.count++] = item;
}

bool physics_next_news(News *item) {
    if (news.taken == news.count) {
        news.taken = news.count = 0;
        return false;
    }
    *item = news.items[news.taken++];
    return true;
}

void physics_add_time(double seconds) {
    world.owed = world.ode && !broken ? world.owed + seconds / PHYSICS_STEP : 0;
    world.owed = fabs(world.owed - round(world.owed)) < 1e-9 ? round(world.owed) : world.owed;
}

bool physics_is_behind(void) {
    return world.owed > 0;
}

static void aim(Rigid *rigid) {
    Vec3 velocity = vec3_scale(vec3_sub(rigid->target.position, rigid->before.position), 1 / PHYSICS_STEP);
    Vec3 spin = vec3_scale(turn_difference(rigid->before.turn, rigid->target.turn), 1 / PHYSICS_STEP);
    dBodySetLinearVel(rigid->body, velocity.x, velocity.y, velocity.z);
    dBodySetAngularVel(rigid->body, spin.x, spin.y, spin.z);
}

static void prepare(Rigid *rigid) {
    rigid->before = rigid_now(rigid);
    if (rigid->walker) {
        walker_step(rigid);
    }
    if (rigid->has_target) {
        aim(rigid);
    }
    if (rigid->driven && (vec3_length(rigid_velocity(rigid)) > 0 || vec3_length(rigid_spin(rigid)) > 0)) {
        sleep_disturb(rigid);
    }
    // ODE will move whatever is joined to it.
    for (size_t i = 0; i < rigid->link_count; i++) {
        if (!link_other(rigid->links[i], rigid)->awake && rigid_is_moving(rigid)) {
            rigid_wake(link_other(rigid->links[i], rigid));
        }
    }
    rigid->in_flight = rigid_is_moving(rigid) && rigid->link_count == 0;
}

static bool is_sound(const Rigid *rigid) {
    Stance now = rigid_now(rigid);
    return vec3_length(now.position) <= 2 * PHYSICS_FARTHEST &&
           isfinite(now.turn.w + vec3_length(rigid_velocity(rigid)) + vec3_length(rigid_spin(rigid)));
}

static double creep_drag(const Rigid *rigid) {
    double speed = vec3_length(rigid_velocity(rigid)) + vec3_length(rigid_spin(rigid)) * rigid->geom.inner;
    return rigid->supports >= 2 && !rigid->meets_driven && speed < CREEP_SPEED ? CREEP_DRAG : 0;
}

static void correct(Rigid *rigid) {
    double drag = 0;
    if (rigid->has_target) {
        rigid_put(rigid, rigid->target);
    } else if (rigid->in_flight) {
        // ODE moves a body at the speed that it has at the end of the step. This puts it back on its true parabola.
        rigid_move_to(rigid, vec3_along(rigid_now(rigid).position, world.gravity, -PHYSICS_STEP * PHYSICS_STEP / 2));
    } else if (rigid_is_moving(rigid) && rigid->link_count == 0) {
        drag = creep_drag(rigid);
        Vec3 spin = vec3_scale(rigid_spin(rigid), 1 - ROLLING_DRAG - drag);
        dBodySetAngularVel(rigid->body, spin.x, spin.y, spin.z);
    }
    Vec3 velocity = vec3_scale(vec3_limit(rigid_velocity(rigid), PHYSICS_FASTEST), 1 - drag);
    dBodySetLinearVel(rigid->body, velocity.x, velocity.y, velocity.z);
    if (!is_sound(rigid)) {
        rigid_put(rigid, rigid->before);
        rigid->has_target = false;
        sleep_set_awake(rigid, false);
    }
    extents_update(rigid);
}

// A driven body that has reached its target stays there. One that was given a velocity keeps it.
static void arrive(Rigid *rigid) {
    bool arrived = rigid->has_target && !rigid->walker;
    rigid->has_target = false;
    if (arrived) {
        dBodySetLinearVel(rigid->body, 0, 0, 0);
        dBodySetAngularVel(rigid->body, 0, 0, 0);
    } else if (rigid->driven && !rigid->walker &&
               vec3_length(rigid_velocity(rigid)) + vec3_length(rigid_spin(rigid)) == 0) {
        sleep_set_awake(rigid, false);
    }
}

static void for_each_awake(void (*work)(Rigid *)) {
    for (size_t i = 0; i < world.rigid_count; i++) {
        if (world.rigids[i].rigid->awake) {
            work(world.rigids[i].rigid);
        }
    }
}

// Contacts are found at the end of a step, for the next one to use, so that a meeting is reported in the step in which
// it happened.
static void step(void *unused) {
    (void)unused;
    if (world.placed_count > 0) {
        for (size_t i = 0; i < world.rigid_count; i++) {
            world.rigids[i].rigid->stepped = true;
        }
        pairs_update();
    }
    if (world.awake_count == 0) {
        return;
    }
    for_each_awake(prepare);
    int joints = pairs_make_joints() + world.link_count + 1;
    dWorldSetQuickStepNumIterations(world.ode, clamp_int(CONTACT_PASSES_A_STEP / joints, FEWEST_PASSES, MOST_PASSES));
    dWorldQuickStep(world.ode, PHYSICS_STEP);
    dJointGroupEmpty(world.contact_joints);
    for_each_awake(correct);
    tunnelling_undo();
    pairs_update();
    for_each_awake(arrive);
    sleep_settle();
}

bool physics_step(void) {
    broken = !world_guard(step, NULL);
    world.owed = broken ? 0 : world.owed - 1;
    return !broken;
}

bool physics_is_astir(void) {
    return world.awake_count > 0;
}

void physics_visit_all(void (*visit)(Rigid *)) {
    for (size_t i = 0; i < world.rigid_count; i++) {
        visit(world.rigids[i].rigid);
    }
}

void physics_visit_touches(void (*visit)(Touch)) {
    for (size_t i = 0; i < world.pair_count; i++) {
        for (int k = 0; k < world.pairs[i]->count; k++) {
            visit((Touch){world.pairs[i]->contacts[k].place, world.pairs[i]->contacts[k].normal});
        }
    }
}

// The `heap` scene of main.singe on ODE alone, with nothing drawn and nobody told: the cost that Scorch is held to.
#include <ode/ode.h>
#include <time.h>

enum { SIDE = 10, STEPS = 300, SOLVER_PASSES = 20, MOST_CONTACTS = 4 };

static dWorldID world;
static dJointGroupID contacts;

static void touch(void *unused, dGeomID a, dGeomID b) {
    (void)unused;
    dContact found[MOST_CONTACTS];
    int count = dCollide(a, b, MOST_CONTACTS, &found[0].geom, sizeof *found);
    for (int i = 0; i < count; i++) {
        found[i].surface = (dSurfaceParameters){.mode = dContactApprox1, .mu = 0.6};
        dJointAttach(dJointCreateContact(world, contacts, &found[i]), dGeomGetBody(a), dGeomGetBody(b));
    }
}

int main(void) {
    dInitODE2(0);
    dAllocateODEDataForThread(dAllocateMaskAll);
    world = dWorldCreate();
    contacts = dJointGroupCreate(0);
    dSpaceID space = dSweepAndPruneSpaceCreate(NULL, dSAP_AXES_XZY);
    dWorldSetGravity(world, 0, -9.81, 0);
    dWorldSetQuickStepNumIterations(world, SOLVER_PASSES);
    dGeomSetPosition(dCreateBox(space, 200, 1, 200), 0, -0.5, 0);
    for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
        int column = i % SIDE, row = i / SIDE % SIDE, layer = i / (SIDE * SIDE);
        dBodyID body = dBodyCreate(world);
        dMass mass;
        dMassSetBoxTotal(&mass, 1, 1, 1, 1);
        dBodySetMass(body, &mass);
        dBodySetPosition(body, column * 1.3 + sin(i) * 0.14 + layer * 0.4, 1 + layer * 1.5,
                         row * 1.3 + cos(i * 7) * 0.14);
        dGeomSetBody(dCreateBox(space, 1, 1, 1), body);
    }
    clock_t started = clock();
    for (int step = 0; step < STEPS; step++) {
        dSpaceCollide(space, NULL, touch);
        dWorldQuickStep(world, 1.0 / 60);
        dJointGroupEmpty(contacts);
    }
    printf("heap cpu_ms=%.4f\n", (double)(clock() - started) * 1000 / CLOCKS_PER_SEC / STEPS);
    return 0;
}

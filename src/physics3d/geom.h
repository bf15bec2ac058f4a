// A solid as ODE has it.
#pragma once

#include <ode/ode.h>

#include "physics3d/physics.h"

// Every shape but a mesh is this much larger all round, so that two which are placed side by side do touch.
#define GEOM_SKIN 0.0005

typedef struct {
    dGeomID id;
    Solid solid;         // Its triangles are its own, in the frame that it was given in.
    Vec3 centre;         // Of mass, in that frame.
    dMass unit_mass;     // For one kilogram.
    double inner, outer; // Radii: all within the one is solid, and nothing beyond the other.
    dTriMeshDataID mesh;
    void *arrays[3]; // That ODE reads a hull from.
} Geom;

bool geom_create(Solid solid, Geom *geom);
void geom_attach(Geom *geom, dBodyID body);
void geom_destroy(Geom *geom);

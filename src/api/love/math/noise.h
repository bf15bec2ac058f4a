// Smooth noise from about -1 to 1, with LÖVE's values: simplex noise in one and two dimensions, and Perlin's improved
// noise in three and four.
#pragma once

float noise_1d(float x);
float noise_2d(float x, float y);
float noise_3d(float x, float y, float z);
float noise_4d(float x, float y, float z, float w);

#pragma once

// Tells the inspector of every body's edges and every contact, as the camera sees them.
void outlines_witness(void);

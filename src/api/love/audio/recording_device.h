#pragma once

// Drops the list of devices, which keeps each the same object from one call to the next.
void recording_devices_forget(void);

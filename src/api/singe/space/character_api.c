#include "api/singe/space/things.h"
#include "physics3d/walker.h"

/// characterNew(radius, height) -> character: Character
/// Makes a body that stays upright and walks: up steps and slopes, along walls, and off edges.
/// > local hero = characterNew(0.4, 1.8)
static Handle character_new(double radius, double height) {
    bool fits = check_round_size(radius, height, true);
    Handle handle =
        fits ? thing_create(&character_kind, LOOK_CAPSULE, (Vec3){2 * radius, height, 2 * radius}) : NO_HANDLE;
    return handle ? thing_embody(handle, walker_create(radius, height, handle)) : NO_HANDLE;
}

/// characterWalk(character: Character, x, z)
/// Sets a character walking, in metres a second, until it is told otherwise.
/// > characterWalk(hero, 0, -4)
static void character_walk(Node *character, double x, double z) {
    walker_walk(rigid_of(character), x, z);
}

/// characterJump(character: Character, speed)
/// Sends a character upwards at that many metres a second. It works even in the air, so ask characterIsGrounded first.
/// > if characterIsGrounded(hero) then characterJump(hero, 5) end
static void character_jump(Node *character, double speed) {
    walker_set_rise(rigid_of(character), speed);
}

/// characterIsGrounded(character: Character) -> grounded: boolean
/// Tells whether a character is standing on something.
/// > local falling = not characterIsGrounded(hero)
static bool character_is_grounded(Node *character) {
    return walker_is_grounded(rigid_of(character));
}

/// characterSetLimits(character: Character, step, degrees)
/// Sets the highest step that a character climbs, at most half its height, and the steepest slope. A new character
/// manages a fifth of its height and 45 degrees.
/// > characterSetLimits(hero, 0.5, 30)
static Outcome character_set_limits(Node *character, double step, double degrees) {
    if (!check_between(2, "step", step, 0, character->size.y / 2) || !check_between(3, "degrees", degrees, 1, 80)) {
        return OUTCOME_FAILED;
    }
    walker_set_limits(rigid_of(character), step, degrees * M_PI / 180);
    return true;
}

#include "api/singe/space/character_api.bindings.h"

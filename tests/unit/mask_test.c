#include "collide/mask.h"

#include "base/numbers.h"
#include "unit.h"

// A few solid pixels, among others that are only just not solid.
static Bitmap random_bitmap(void) {
    static const int widths[] = {1, 7, 63, 64, 65, 128, 150};
    Bitmap bitmap = bitmap_create(widths[random_int(0, 6)], random_int(1, 8));
    double density = random_between(0, 0.3);
    for (int i = 0; i < bitmap.width * bitmap.height; i++) {
        bitmap.pixels[i] = drand48() < density ? COLOR(0, 0, 0, 128) : COLOR(255, 255, 255, 127);
    }
    return bitmap;
}

static bool solid_at(Bitmap bitmap, int x, int y) {
    return x >= 0 && x < bitmap.width && y >= 0 && y < bitmap.height && *bitmap_at(bitmap, x, y) >> 31;
}

static void make_plain(Mask *mask, Bitmap bitmap) {
    mask_make(mask, bitmap, affine_translation(0, 0), bitmap.width, bitmap.height);
}

static void assert_solid(const Mask *mask, Region expected) {
    assert_memory_equal(&mask->solid, &expected, sizeof expected);
}

static bool by_pixels(Bitmap a, Bitmap b, int b_x, int b_y) {
    bool hit = false;
    for (int y = 0; y < a.height; y++) {
        for (int x = 0; x < a.width; x++) {
            hit |= solid_at(a, x, y) && solid_at(b, x - b_x, y - b_y);
        }
    }
    return hit;
}

static void agrees_with_a_pixel_loop(void **state) {
    srand48(1);
    Mask first = {0}, second = {0};
    int hits = 0;
    for (int round = 0; round < 500; round++) {
        Bitmap a = random_bitmap(), b = random_bitmap();
        make_plain(&first, a);
        make_plain(&second, b);
        for (int place = 0; place < 40; place++) {
            int x = random_int(-b.width - 1, a.width + 1), y = random_int(-b.height, a.height);
            bool expected = by_pixels(a, b, x, y);
            assert_int_equal(collide_masks(&first, &second, x, y), expected);
            assert_int_equal(collide_masks(&second, &first, -x, -y), expected);
            hits += expected;
        }
        assert_false(collide_masks(&first, &second, 1 << 30, -(1 << 30)));
        free(a.pixels);
        free(b.pixels);
    }
    assert_in_range(hits, 2000, 18000);
    mask_release(&first);
    mask_release(&second);
}

static void bounds_are_the_least_box_around_the_solid_pixels(void **state) {
    srand48(2);
    Mask mask = {0};
    for (int round = 0; round < 300; round++) {
        Bitmap bitmap = bitmap_create(200, 6);
        int x1 = random_int(0, 199), y1 = random_int(0, 5), x2 = random_int(0, 199), y2 = random_int(0, 5);
        make_plain(&mask, bitmap);
        assert_solid(&mask, (Region){0});
        *bitmap_at(bitmap, x1, y1) = *bitmap_at(bitmap, x2, y2) = COLOR_BLACK;
        make_plain(&mask, bitmap);
        assert_solid(&mask, (Region){smaller_int(x1, x2), smaller_int(y1, y2), abs(x1 - x2) + 1, abs(y1 - y2) + 1});
        free(bitmap.pixels);
    }
    mask_release(&mask);
}

static void follows_a_transform(void **state) {
    Color pixels[] = {0, 0, COLOR_BLACK, 0, 0, 0};
    Bitmap bitmap = {3, 2, pixels};
    Mask mask = {0};
    mask_make(&mask, bitmap, (Affine){50, 0, 0, 2, 0, 0}, 150, 4);
    assert_solid(&mask, (Region){100, 0, 50, 2});
    mask_make(&mask, bitmap, (Affine){0, 1, -1, 0, 2, 0}, 2, 3);
    assert_solid(&mask, (Region){1, 2, 1, 1});
    mask_make(&mask, bitmap, (Affine){-1, 0, 0, 1, 3, 0}, 3, 2);
    assert_solid(&mask, (Region){0, 0, 1, 1});
    mask_make(&mask, bitmap, (Affine){1, 1, 0, 0, 0, 0}, 3, 3);
    assert_solid(&mask, (Region){0});
    assert_false(collide_masks(&mask, &mask, 0, 0));
    mask_release(&mask);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_a_pixel_loop),
        cmocka_unit_test(bounds_are_the_least_box_around_the_solid_pixels),
        cmocka_unit_test(follows_a_transform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

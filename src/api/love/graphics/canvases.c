#include "api/love/graphics/canvas.h"
#include "api/love/graphics/settings.h"
#include "base/memory.h"

// A depth buffer or stencil of the engine's. Sets of one size share it, as they do in LÖVE.
typedef struct Supplied {
    TextureSetup asked;
    Texture *texture;
    int users;
    struct Supplied *next;
} Supplied;

uint64_t canvas_switches;

static Canvases *joint_sets; // Those with several members.
static Supplied *supplies;

static Supplied *borrow(TextureSetup asked) {
    Supplied *supplied = supplies;
    while (supplied && (supplied->asked.format != asked.format || supplied->asked.width != asked.width ||
                        supplied->asked.height != asked.height || supplied->asked.samples != asked.samples)) {
        supplied = supplied->next;
    }
    if (!supplied) {
        Texture *texture = texture_create_as(asked);
        if (!texture) {
            return NULL;
        }
        canvas_erase(texture);
        supplied = NEW(Supplied);
        *supplied = (Supplied){asked, texture, .next = supplies};
        supplies = supplied;
    }
    supplied->users++;
    return supplied;
}

static void give_back(Supplied *supplied) {
    if (!supplied || --supplied->users > 0) {
        return;
    }
    Supplied **link = &supplies;
    while (*link != supplied) {
        link = &(*link)->next;
    }
    *link = supplied->next;
    texture_destroy(supplied->texture);
    free(supplied);
}

static void destroy(Canvases *set) {
    canvas_destroy(set->canvas);
    give_back(set->supplied);
    free(set);
}

static bool member_fits(const Member *member, const Member *first, bool is_color) {
    const TextureSetup *setup = &member->canvas->texture.setup, *model = &first->canvas->texture.setup;
    if (is_color != pixel_format_is_color(setup->format)) {
        return fail(is_color ? "Depth/stencil format Canvases must be used with the 'depthstencil' field of the table "
                               "passed into setCanvas."
                             : "Only depth/stencil format Canvases can be used with the 'depthstencil' field of the "
                               "table passed into setCanvas.");
    }
    if (member->level < 0 || member->level >= setup->levels) {
        return fail("Invalid mipmap level %d.", member->level + 1);
    }
    if (member->slice < 0 || member->slice >= texture_slices_at(setup, member->level)) {
        return fail("Invalid slice index: %d.", member->slice + 1);
    }
    if (texture_side_at(setup->width, member->level) != texture_side_at(model->width, first->level) ||
        texture_side_at(setup->height, member->level) != texture_side_at(model->height, first->level)) {
        return fail("All canvases must have the same pixel dimensions.");
    }
    return member->canvas->samples_asked == first->canvas->samples_asked ||
           fail("All Canvases must have the same MSAA value.");
}

static Attachment attachment_of(Member member) {
    const LoveCanvas *canvas = member.canvas;
    return (Attachment){canvas->write_only ? canvas->write_only : canvas->texture.own, member.slice, member.level};
}

static bool assemble(Canvases *set, int samples) {
    const Choice *choice = &set->choice;
    Attachment attachments[COUNT_OF(choice->members)] = {0};
    for (int i = 0; i < choice->member_count; i++) {
        attachments[i] = attachment_of(choice->members[i]);
    }
    Attachment *last = &attachments[choice->color_count];
    if (!last->texture && (choice->wants_depth || choice->wants_stencil)) {
        PixelFormat format = !choice->wants_depth    ? PIXEL_STENCIL8
                             : choice->wants_stencil ? PIXEL_DEPTH24_STENCIL8
                                                     : PIXEL_DEPTH24;
        set->supplied = borrow((TextureSetup){TEXTURE_2D, format, set->pixel_width, set->pixel_height, 1, 1,
                                              .is_write_only = true, .samples = samples});
        if (!set->supplied) {
            return false;
        }
        last->texture = set->supplied->texture;
    }
    set->has_stencil = last->texture && pixel_format_has_stencil(last->texture->setup.format);
    set->canvas = canvas_assemble(attachments, choice->color_count, *last);
    return set->canvas != NULL;
}

static Canvases *create(const Choice *choice) {
    const Member *first = choice->members;
    for (int i = 0; i < choice->member_count; i++) {
        if (!member_fits(&choice->members[i], first, i < choice->color_count)) {
            return NULL;
        }
    }
    const LoveTexture *texture = &first->canvas->texture;
    int samples = first->canvas->write_only ? first->canvas->write_only->setup.samples : 0;
    Canvases *set = NEW(Canvases);
    *set = (Canvases){
        .width = love_texture_width(texture, first->level),
        .height = love_texture_height(texture, first->level),
        .pixel_width = texture_side_at(texture->setup.width, first->level),
        .pixel_height = texture_side_at(texture->setup.height, first->level),
        .dpi_scale = love_texture_dpi_scale(texture),
        .has_samples = samples > 0,
        .choice = *choice,
    };
    if (!assemble(set, samples)) {
        destroy(set);
        return NULL;
    }
    return set;
}

static bool choices_match(const Choice *a, const Choice *b) {
    return a->color_count == b->color_count && a->member_count == b->member_count && a->wants_depth == b->wants_depth &&
           a->wants_stencil == b->wants_stencil &&
           memcmp(a->members, b->members, (size_t)a->member_count * sizeof(Member)) == 0;
}

Canvases *canvases_find(const Choice *choice) {
    Canvases **link = choice->member_count == 1 ? &choice->members[0].canvas->sets : &joint_sets;
    while (*link && !choices_match(&(*link)->choice, choice)) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = create(choice);
    }
    return *link;
}

static bool includes(const Canvases *set, const LoveTexture *texture, int slice) {
    for (int i = 0; set && i < set->choice.member_count; i++) {
        const Member *member = &set->choice.members[i];
        if (&member->canvas->texture == texture && (slice < 0 || member->slice == slice)) {
            return true;
        }
    }
    return false;
}

bool canvases_include(const LoveTexture *texture, int slice) {
    return includes(graphics.state.canvases, texture, slice);
}

static void forget_in(Canvases **link, const LoveCanvas *canvas) {
    while (*link) {
        Canvases *set = *link;
        if (includes(set, &canvas->texture, -1)) {
            *link = set->next;
            destroy(set);
        } else {
            link = &set->next;
        }
    }
}

void canvases_forget(LoveCanvas *canvas) {
    forget_in(&canvas->sets, canvas);
    forget_in(&joint_sets, canvas);
}

void canvases_retain(const Canvases *set) {
    for (int i = 0; set && i < set->choice.member_count; i++) {
        object_retain(set->choice.members[i].canvas);
    }
}

void canvases_release(const Canvases *set) {
    // The set goes with the first member to be freed.
    LoveCanvas *members[COUNT_OF(set->choice.members)];
    int count = set ? set->choice.member_count : 0;
    for (int i = 0; i < count; i++) {
        members[i] = set->choice.members[i].canvas;
    }
    for (int i = 0; i < count; i++) {
        object_release(members[i]);
    }
}

void canvases_leave(const Canvases *set) {
    canvas_switches++;
    for (int i = 0; set && i < set->choice.color_count; i++) {
        const Member *member = &set->choice.members[i];
        Texture *readable = member->canvas->texture.own;
        if (readable && member->canvas->write_only) {
            canvas_resolve(readable, member->canvas->write_only);
        } else if (member->canvas->mipmaps == MIPMAPS_AUTO && member->level == 0) {
            batch_flush();
            texture_generate_mipmaps(readable);
        }
    }
}

void canvases_set(Canvases *set) {
    Canvases *old = graphics.state.canvases;
    if (set != old) {
        canvases_retain(set);
        canvases_leave(old);
        graphics.state.canvases = set;
        settings_apply();
        canvases_release(old);
    }
}

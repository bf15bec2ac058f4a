// How pairs of nearby fixtures are found. That decides what a query returns, when sleepers wake, and the order of
// contacts and so of events, and 2.4 changed all three. The shared library calls its own functions through the dynamic
// linker, so those that are defined here take the place of its own.
#include <algorithm>

#include "physics2d/internal.h"

static void move_leaf(b2DynamicTree &tree, int leaf, const b2AABB &bounds) {
    tree.RemoveLeaf(leaf);
    tree.m_nodes[leaf].aabb = bounds;
    tree.m_nodes[leaf].moved = true;
    tree.InsertLeaf(leaf);
}

// Bounds are given room for two steps of motion, and are kept until the fixture leaves them.
void b2Fixture::Synchronize(b2BroadPhase *broadPhase, const b2Transform &xf1, const b2Transform &xf2) {
    const b2Vec2 margin(b2_aabbExtension, b2_aabbExtension), ahead = 2 * (xf2.p - xf1.p);
    for (b2FixtureProxy *proxy = m_proxies; proxy < m_proxies + m_proxyCount; proxy++) {
        b2AABB before, after;
        m_shape->ComputeAABB(&before, xf1, proxy->childIndex);
        m_shape->ComputeAABB(&after, xf2, proxy->childIndex);
        proxy->aabb.Combine(before, after);
        if (!broadPhase->GetFatAABB(proxy->proxyId).Contains(proxy->aabb)) {
            move_leaf(broadPhase->m_tree, proxy->proxyId,
                      {proxy->aabb.lowerBound - margin + b2Min(ahead, {0, 0}),
                       proxy->aabb.upperBound + margin + b2Max(ahead, {0, 0})});
            broadPhase->BufferMove(proxy->proxyId);
        }
    }
}

// Along the whole of the last step, even if the body fell asleep in it.
void b2Body::SynchronizeFixtures() {
    b2Rot turn(m_sweep.a0);
    b2Transform start(m_sweep.c0 - b2Mul(turn, m_sweep.localCenter), turn);
    for (b2Fixture *fixture = m_fixtureList; fixture; fixture = fixture->m_next) {
        fixture->Synchronize(&m_world->m_contactManager.m_broadPhase, start, m_xf);
    }
}

// Searching the list of moves for each destroyed fixture takes quadratic time, so FindNewContacts weeds it instead.
void b2BroadPhase::UnBufferMove(int32) {
}

void b2ContactManager::FindNewContacts() {
    b2DynamicTree &tree = m_broadPhase.m_tree;
    for (int i = 0; i < m_broadPhase.m_moveCount; i++) {
        int &leaf = m_broadPhase.m_moveBuffer[i];
        const b2TreeNode &node = tree.m_nodes[leaf];
        if (node.height != 0) {
            leaf = b2BroadPhase::e_nullProxy;
        } else if (!node.aabb.lowerBound.IsValid() || !node.aabb.upperBound.IsValid()) {
            // A NaN overlaps everything and would spread to it. A box that is inside out overlaps nothing.
            move_leaf(tree, leaf, {{1e30F, 1e30F}, {-1e30F, -1e30F}});
        }
    }
    struct {
        void AddPair(void *, void *) {
        }
    } not_yet;
    m_broadPhase.UpdatePairs(&not_yet);

    auto rank = [](b2Pair pair) { return uint64_t(pair.proxyIdA) << 32 | uint64_t(pair.proxyIdB); };
    b2Pair *pairs = m_broadPhase.m_pairBuffer;
    std::sort(pairs, pairs + m_broadPhase.m_pairCount, [&](b2Pair a, b2Pair b) { return rank(a) < rank(b); });
    for (int i = 0; i < m_broadPhase.m_pairCount; i++) {
        if (i == 0 || rank(pairs[i]) != rank(pairs[i - 1])) {
            AddPair(tree.GetUserData(pairs[i].proxyIdA), tree.GetUserData(pairs[i].proxyIdB));
        }
    }
}

// Without the skin that 2.4 adds.
void b2ChainShape::ComputeAABB(b2AABB *aabb, const b2Transform &transform, int32 childIndex) const {
    b2Vec2 from = b2Mul(transform, m_vertices[childIndex]),
           to = b2Mul(transform, m_vertices[(childIndex + 1) % m_count]);
    *aabb = {b2Min(from, to), b2Max(from, to)};
}

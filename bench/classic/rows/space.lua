-- The strict dialect's 3D, which has no peer. A row's `nodes[i]` and `bodies[i]` are each a different one.
local props = require("props")

if not props.IS_STRICT then
    return {}
end

local model, picture = modelLoad(props.MEDIA .. "star.obj"), spriteLoad(props.MEDIA .. "rock.png")

local function scene(n)
    local nodes, bodies = {}, {}
    for i = 1, n do
        nodes[i], bodies[i] = nodeNewBox(1, 1, 1), bodyNewBox(1, 1, 1, 1)
        bodySetPosition(bodies[i], i % 100 * 2 - 100, math.floor(i / 100) * 2, 0)
    end
    local a, b = bodyNewSphere(1, 1), bodyNewSphere(1, 1)
    return {
        nodes = nodes, bodies = bodies, a = a, b = b, hinge = jointNewHinge(a, b, 0, 0, 0, 0, 1, 0), parent = nodeNew(),
        material = materialNew(), light = lightNewPoint(9), hero = characterNew(0.4, 1.8), model = model,
        picture = picture, file = props.MEDIA .. "star.obj",
    }
end

local function flags(n)
    local flag, nodes = modelLoad(props.MEDIA .. "flag.glb"), {}
    for i = 1, n do
        nodes[i] = nodeNewModel(flag)
    end
    return { nodes = nodes }
end

return {
    props.globals(flags, { usual = 100, 'nodePlayAnimation(nodes[i], "wave", on, t)' }),
    props.globals(scene, {
        "nodeSetPosition(nodes[i], x, y, t)", "nodeGetPosition(nodes[i])", "nodeGetWorldPosition(nodes[i])",
        "nodeSetRotation(nodes[i], x, y, t)", "nodeGetRotation(nodes[i])", "nodeLookAt(nodes[i], x, y, t)",
        "nodeSetScale(nodes[i], 1 + t)", "nodeSetVisible(nodes[i], on)", "nodeSetShadow(nodes[i], on)",
        "nodeSetColor(nodes[i], x, y, 0)", "nodeSetMaterial(nodes[i], material)", "nodeSetParent(nodes[i], parent)",
        "nodeExists(nodes[i])", "nodeIsAnimating(nodes[i])", "nodeStopAnimation(nodes[i])",
    }),
    props.globals(scene, {
        usual = 100, "bodySetPosition(bodies[i], x, y, t)", "bodyGetPosition(bodies[i])",
        "bodySetRotation(bodies[i], x, y, t)", "bodyGetRotation(bodies[i])", "bodySetVelocity(bodies[i], t, t, 0)",
        "bodyGetVelocity(bodies[i])", "bodySetSpin(bodies[i], t, t, 0)", "bodyGetSpin(bodies[i])",
        "bodyApplyImpulse(bodies[i], t, 0, 0)", "bodyApplyForce(bodies[i], t, 0, 0)",
        "bodyApplyTorque(bodies[i], t, 0, 0)", "bodySetMass(bodies[i], 1 + t)", "bodyGetMass(bodies[i])",
        "bodySetBounce(bodies[i], t)", "bodySetFriction(bodies[i], t)", "bodySetColor(bodies[i], x, y, 0)",
        "bodySetDriven(bodies[i], on)", "bodySetTrigger(bodies[i], on)", "bodyIsSleeping(bodies[i])",
        "bodyWake(bodies[i])", "scenePick(x, y)", "sceneCastRay(x / 4 - 100, y / 30, 9, 0, 0, -20)",
        "nodeDelete(it.nodeNew())", "nodeDelete(it.nodeNewBox(1, 1, 1))", "nodeDelete(it.nodeNewSphere(1))",
        "nodeDelete(it.nodeNewCylinder(1, 2))", "nodeDelete(it.nodeNewCapsule(1, 3))",
        "nodeDelete(it.nodeNewPlane(1, 1))", "nodeDelete(it.nodeNewModel(model))", "nodeDelete(it.lightNewPoint(9))",
        "nodeDelete(it.lightNewSpot(9))", "bodyDelete(it.bodyNewBox(1, 1, 1, 1))", "bodyDelete(it.bodyNewSphere(1, 1))",
        "bodyDelete(it.bodyNewCylinder(1, 2, 1))", "bodyDelete(it.bodyNewCapsule(1, 3, 1))",
        "bodyDelete(it.bodyNewPlane(1, 1))", "nodeDelete(it.characterNew(0.4, 1.8))",
        "jointDelete(it.jointNewBall(a, b, 0, 0, 0))", "jointDelete(it.jointNewHinge(a, b, 0, 0, 0, 0, 1, 0))",
        "jointDelete(it.jointNewSlider(a, b, 0, 1, 0))", "jointGetPosition(hinge)", "jointSetLimits(hinge, -t, t)",
        "jointSetMotor(hinge, t, 9)", "characterWalk(hero, t, t)", "characterJump(hero, t)",
        "characterIsGrounded(hero)", "characterSetLimits(hero, t / 2, 45)", "materialDelete(it.materialNew())",
        "materialSetColor(material, x, y, 0)", "materialSetShine(material, t)", "materialSetGlow(material, t)",
        "lightSetStrength(light, t)", "modelGetSize(model)", "modelGetAnimations(model)", "cameraSetPosition(x, y, 9)",
        "cameraGetPosition", "cameraLookAt(x, y, 0)", "cameraSetFieldOfView(60 + t)", "cameraGetDirection(x, y)",
        "cameraProject(t, t, -x)", "sceneSetBackground(x, y, 0)", "sceneSetAmbient(x, y, 0)", "sceneSetSun(t, -1, 0)",
        "sceneSetSunColor(x, y, 0)", "sceneSetShadows(on)", "sceneSetGravity(0, -t, 0)", "sceneGetGravity",
        "sceneSetSpeed(t)",
    }),
    props.globals(scene, {
        usual = 10, "bodyDelete(it.bodyNewHull(model, 1))", "bodyDelete(it.bodyNewMesh(model))",
        "materialSetTexture(material, picture)", "modelUnload(it.modelLoad(file))",
    }),
}

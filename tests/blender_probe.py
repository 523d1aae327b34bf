"""Run by Blender's Python: FILE RESULT.npz FRAMES [fbx]. Imports FILE with the default settings.

Saves, for each frame, each bone's head, each mesh's vertices and each camera's projection, all with y up.
With "fbx", the scene first goes out to FBX and back, by the route in docs/blender.md.
"""

import json
import sys
from collections import defaultdict

import bpy
import numpy as np

Y_UP_FROM_BLENDER = np.array([[1, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1.0]])
IMPORTERS = {
    "glb": bpy.ops.import_scene.gltf,
    "bvh": bpy.ops.import_anim.bvh,
    "obj": bpy.ops.wm.obj_import,
    "ply": bpy.ops.wm.ply_import,
}


def new_scene():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 30


def placed(thing, points):
    world = Y_UP_FROM_BLENDER @ np.array(thing.matrix_world)
    return np.array(points) @ world[:3, :3].T + world[:3, 3]


def measure(thing, graph):
    if thing.type == "ARMATURE":
        return {f"{thing.name}/{bone.name}": placed(thing, bone.head) for bone in thing.pose.bones}
    if thing.type == "MESH":
        return {thing.name: placed(thing, [vertex.co for vertex in thing.data.vertices])}
    if thing.type == "CAMERA":
        clip_from_camera = thing.calc_matrix_camera(graph, x=thing["width_px"], y=thing["height_px"])
        return {thing.name: np.array(clip_from_camera @ thing.matrix_world.inverted()) @ Y_UP_FROM_BLENDER.T}
    return {}


path, result, frames, *steps = sys.argv[1:]
new_scene()
IMPORTERS[path[-3:]](filepath=path)
if "fbx" in steps:
    bpy.context.scene.frame_start, bpy.context.scene.frame_end = 0, max(json.loads(frames))
    bpy.ops.export_scene.fbx(
        filepath=path + ".fbx",
        object_types={"ARMATURE", "MESH"},
        use_visible=True,
        add_leaf_bones=False,
        bake_anim_use_nla_strips=False,
        bake_anim_use_all_actions=False,
        bake_anim_simplify_factor=0,
    )
    new_scene()
    bpy.ops.import_scene.fbx(filepath=path + ".fbx", anim_offset=0)
for thing in bpy.context.scene.objects:
    if "shift_x" in thing:
        thing.data.shift_x, thing.data.shift_y = thing["shift_x"], thing["shift_y"]
found = defaultdict(list)
for frame in json.loads(frames):
    bpy.context.scene.frame_set(frame)
    graph = bpy.context.evaluated_depsgraph_get()
    for thing in bpy.context.visible_objects:
        for name, values in measure(thing.evaluated_get(graph), graph).items():
            found[name].append(values)
np.savez(result, **found)

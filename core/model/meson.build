model_sources = files(
  'art/image.c',
  'art/sprite.c',
  'art/tileset.c',
  'art/wang-set.c',
  'game/actor-type.c',
  'game/behaviour.c',
  'game/object-pose.c',
  'game/rules/rule-check.c',
  'game/rules/rule-owner.c',
  'game/rules/rule-parser.c',
  'game/rules/verbs.c',
  'game/script.c',
  'game/stock-types.c',
  'game/title.c',
  'game/type-lookup.c',
  'level/cell.c',
  'level/gradient.c',
  'level/grid.c',
  'level/layer.c',
  'level/level.c',
  'level/object.c',
  'level/parallax.c',
  'level/tile-placement.c',
  'level/tile-use.c',
  'project/damage.c',
  'project/export-profile.c',
  'project/import-record.c',
  'project/machine.c',
  'project/project.c',
  'project/properties.c',
  'text/default-font.c',
  'text/font.c',
  'text/game-text.c',
)

model_sources += gnome.compile_resources(
  'model-resources',
  '../../data/model.gresource.xml',
  c_name: 'bl_model',
  source_dir: '../../data',
)

model_dependencies = [base, engine]
model = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_dependencies, include_directories: root_include),
  dependencies: model_dependencies,
  include_directories: root_include,
)

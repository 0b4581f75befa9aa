ui_driver_dependencies = [
  ui,
  test_support,
  dependency('gtk4-x11', include_type: 'system'),
  dependency('x11', include_type: 'system'),
]
ui_driver = declare_dependency(
  link_with: static_library(
    'ui-driver',
    'driver/clipping.c',
    'driver/controls.c',
    'driver/input.c',
    'driver/names.c',
    'driver/screen.c',
    'driver/driver.c',
    dependencies: ui_driver_dependencies,
  ),
  dependencies: ui_driver_dependencies,
)

test_programs += [
  {'source': 'ui/test-bands-and-chipsets.c', 'uses': [ui_driver], 'suite': 'display', 'runs': [blitloom]},
  {'source': 'ui/test-blockout.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-budget.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-colours.c', 'uses': [ui_driver], 'suite': 'display', 'runs': [blitloom]},
  {'source': 'ui/test-safety.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-profiles.c', 'uses': [ui_driver], 'suite': 'display', 'runs': [blitloom]},
  {'source': 'ui/test-art.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-mapping.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-desktop.c', 'uses': [ui_driver], 'suite': 'display', 'runs': [blitloom, manual]},
  {'source': 'ui/test-accessibility.c', 'uses': [ui_driver], 'suite': 'display', 'runs': translations},
  {'source': 'ui/test-window.c', 'uses': [ui_driver], 'suite': 'display', 'runs': translations},
  {'source': 'ui/test-wayland.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-editor.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-menus.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-painting.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-pixels.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-parallax.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-text.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-prefabs.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-preview.c', 'uses': [ui_driver], 'suite': 'display'},
]

test_programs += [
  {
    'source': 'ui/test-game.c',
    'uses': [ui_driver, test_tours],
    'helpers': fs_uae_driver,
    'suite': 'display',
  },
  {
    'source': 'ui/test-rules.c',
    'uses': [ui_driver, dependency('json-glib-1.0', include_type: 'system')],
    'suite': 'display',
    'runs': [blitloom],
  },
  {
    'source': 'ui/test-sounds.c',
    'uses': [ui_driver, test_sound],
    'helpers': files('driver/listener.c'),
    'suite': 'display',
  },
  {'source': 'ui/test-levels.c', 'uses': [ui_driver], 'suite': 'display'},
  {'source': 'ui/test-playback.c', 'uses': [ui_driver, test_tours], 'suite': 'display', 'runs': [blitloom]},
]

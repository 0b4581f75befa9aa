raw_helpers = files('decoder.c', 'exporting.c')
test_programs += [
  {'source': 'exporters/raw/test-raw.c', 'uses': [exporters], 'helpers': raw_helpers},
  {'source': 'exporters/raw/test-chipsets.c', 'uses': [exporters], 'helpers': raw_helpers},
  {'source': 'exporters/raw/test-effects.c', 'uses': [exporters], 'helpers': raw_helpers},
  {'source': 'exporters/raw/test-extras.c', 'uses': [exporters], 'helpers': raw_helpers},
  {'source': 'exporters/raw/test-palettes.c', 'uses': [exporters], 'helpers': raw_helpers},
  {'source': 'exporters/raw/test-tiles.c', 'uses': [exporters], 'helpers': raw_helpers},
  {'source': 'exporters/raw/test-presets.c', 'uses': [exporters], 'helpers': raw_helpers},
  {'source': 'exporters/raw/test-builds.c', 'uses': [exporters], 'helpers': raw_helpers, 'runs': [blitloom]},
  {
    'source': 'exporters/raw/test-viewer.c',
    'uses': [test_tours, exporters],
    'helpers': [fs_uae_driver, dosbox_driver, raw_helpers],
    'suite': 'display',
  },
]

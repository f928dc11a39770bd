argument_specs:
  settings:
    short_description: The settings of ffmpeg
    options:
      ffmpeg_presets: {type: raw, description: x265's}
      ffmpeg_threads: {type: raw, description: 'A number, or `auto`'}
      ffmpeg_height: {type: raw, description: 'Of the generated clip, which is 16:9'}
      ffmpeg_frames: {type: raw, description: At 30 a second}
      ffmpeg_clip: {type: raw, description: 'An H.264 file on the controller, in place of the generated clip'}

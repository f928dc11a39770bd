# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: The time to transcode a clip from H.264 to H.265
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      ffmpeg_presets:
        description:
          - The x265 preset, from ultrafast to veryslow.
          - 'Default: `medium`; smoke `ultrafast`; paper `slower`'
        type: list
        elements: str
        choices:
          - ultrafast
          - superfast
          - veryfast
          - faster
          - fast
          - medium
          - slow
          - slower
          - veryslow
        default:
          - medium
      ffmpeg_threads:
        description:
          - The number of threads, or auto for one on each vCPU.
          - 'Default: `auto`'
        type: list
        elements: str
        default:
          - auto
      ffmpeg_height:
        description:
          - The height of the generated 16:9 clip, in pixels.
          - 'Default: `720`; smoke `180`; paper `1080`'
        type: list
        elements: int
        default:
          - 720
      ffmpeg_frames:
        description:
          - The length of the generated clip, in frames at 30 a second.
          - 'Default: `150`; smoke `60`; paper `300`'
        type: list
        elements: int
        default:
          - 150
      ffmpeg_clip:
        description:
          - An H.264 file on the controller, to transcode in place of the generated clip.
          - 'Default: none'
        type: list
        elements: path

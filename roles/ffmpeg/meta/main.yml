galaxy_info:
  standalone: false
  description: The benchmark ffmpeg
  galaxy_tags: [benchmark]

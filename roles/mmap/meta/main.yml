galaxy_info:
  standalone: false
  description: The benchmark mmap
  galaxy_tags: [benchmark]

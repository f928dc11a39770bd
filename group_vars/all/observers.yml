# A profile's sample goes to the first rule that matches it; docs/observers.md explains the keys.
# Yours come first.
observer_profile_rules: []

# Lee's categories are application, ept_handling, filesystem, memory, mode_transition and scheduling.
# The paper does not list their symbols, so these rules and the other categories are isobench's own.
observer_shipped_rules:
  - category: runtime
    files: [runsc*, qemu-*, firecracker*, cloud-hyperv*, virtiofsd*]
    threads: [qemu-*, CPU */*, IO iothread*, firecracker*, fc_*, cloud-hyperv*, virtiofsd*,
              containerd*, docker*, podman, conmon]
  - category: application
    files: ["*"]

  # The clock's interrupt waits while a guest runs, and is taken where the host comes back.
  - category: guest
    event: cpu-clock
    innermost: [vcpu_enter_guest*, vcpu_run*, kvm_arch_vcpu_ioctl_run]

  - category: ept_handling
    within: [handle_ept_*, npf_interception, kvm_mmu_page_fault, "*tdp_page_fault", kvm_mmu_notifier_*]
  - category: scheduling
    within: [schedule, __schedule, try_to_wake_up, __wake_up*, do_futex, do_sched_yield, kvm_vcpu_halt, kvm_vcpu_block,
             do_epoll_wait, do_sys_poll, do_select, "*nanosleep"]
  - category: network
    within: [sock_*, __sys_send*, __sys_recv*, net_rx_action, tun_*, handle_rx*, handle_tx*]
  - category: filesystem
    within: [vfs_*, ksys_read, ksys_write, "*_sys_pread*", "*_sys_pwrite*", "*_sys_io_*", io_wq_*, do_sys_openat2,
             filp_close, __fput, blk_*]
  - category: memory
    within: ["*exc_page_fault", handle_mm_fault, ksys_mmap_pgoff, "*_sys_munmap", "*_sys_mremap", "*_sys_mprotect",
             "*_sys_madvise", "*_sys_brk", exit_mmap, dup_mmap]
  - category: mode_transition
    innermost: [entry_SYSCALL_64*, do_syscall_64, x64_sys_call, syscall_*, "*exit_to_user_mode*"]
    within: [__secure_computing, arch_do_signal_or_restart, "*_sys_rt_sigreturn", "*_sys_ptrace", ptrace_stop,
             kvm_vcpu_ioctl]

# The attack profile's subsystems, by a function's name less its leading underscores, or by its module.
# The first match holds. van Rijn publishes no mapping, so this one is isobench's own.
observer_subsystems:
  kvm: >-
    module:kvm*, module:vhost*, kvm_*, vmx_*, svm_*, vcpu_*, x86_emulate_*, vhost_*
  security: >-
    security_*, apparmor_*, aa_*, selinux_*, avc_*, cap_*, bpf_lsm_*, tomoyo_*, ima_*, evm_*, seccomp_*, audit_*
  network: >-
    module:nf*, module:bridge*, module:veth*, module:tun*, sock_*, sk_*, skb_*, tcp_*, udp_*, inet*, ip_*, ip6_*, ipv4_*, ipv6_*, net_*,
    netif_*, netdev_*, netlink_*, rtnl_*, neigh_*, arp_*, fib_*, nf_*, unix_*, br_*, eth_*, napi_*, qdisc_*, tun_*, veth_*
  block: >-
    module:nvme*, module:virtio_blk*, blk*, bio_*, submit_bio*, bdev_*, elv_*, rq_qos_*, wbt_*, nvme_*, scsi_*, virtblk_*
  filesystem: >-
    module:ext4*, module:jbd2*, module:xfs*, module:btrfs*, module:overlay*, module:fuse*, vfs_*, ext4_*, jbd2_*, xfs_*, btrfs_*, ovl_*, fuse_*,
    iomap_*, d_*, dentry_*, inode_*, path_*, lookup_*, mnt_*, fput*, fget*, fdget*, filp_*, fsnotify*, proc_*, kernfs_*,
    sysfs_*, seq_*, pipe_*, ep_*, eventfd_*, aio_*, locks_*, ksys_read, ksys_write, do_sys_open*, load_elf_*, block_*
  memory: >-
    mm_*, vm_*, vma_*, mmap_*, do_mmap, handle_mm_fault, page_*, folio_*, filemap_*, alloc_pages*, free_pages*,
    kmem_cache_*, kmalloc*, kfree, mem_cgroup_*, memcg_*, lru_*, pte_*, pmd_*, tlb_*, anon_vma_*, shmem_*, unmap_*,
    zap_*, vmalloc*, pcpu_*, gup_*, swap_*
  scheduler: >-
    sched*, enqueue_task*, dequeue_task*, enqueue_entity, dequeue_entit*, pick_*, update_curr*, update_load_avg,
    update_rq_clock*, select_task_rq*, try_to_wake_up, ttwu_*, wake_up*, psi_*, cpuacct_*, finish_task_switch
  core: >-
    futex_*, hrtimer_*, ktime_*, tick_*, timekeeping_*, posix_*, rcu_*, irq_*, handle_irq*, mutex_*, rwsem_*, raw_spin_*,
    cgroup_*, css_*, cpuset_*, copy_process, kernel_clone, do_exit, do_wait, get_signal, send_sig*, do_sigaction,
    sigprocmask, ptrace_*, pid_*, perf_*, queue_work*, task_work_*

hap_epss_file: null

coverage_reboot: false
# Seconds for which a shorter command is repeated.
coverage_runtime: null
coverage_kernel: server
coverage_kernel_fragments: []
# Of the kernel's source. None is all of it.
coverage_directories: "{{ campaign_profile | isobench.testbed.choose(smoke=['mm'], default=[]) }}"
# Each gets a metric with its number of calls.
coverage_functions: [do_mmap]

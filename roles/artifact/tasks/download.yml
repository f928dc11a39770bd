- name: Download release files to the controller
  delegate_to: localhost
  vars:
    ansible_become: false
  when: artifact_releases | length > 0 and not ansible_check_mode
  block:
    - name: Refuse while offline
      ansible.builtin.fail:
        msg: artifact_offline is set, and the cache lacks {{ artifact_releases | map(attribute='name') | join(', ') }}.
      when: artifact_offline | bool and artifact_releases | rejectattr('url', 'match', 'file:') | length > 0

    - name: Make the cache
      ansible.builtin.file:
        path: "{{ artifact_releases[0].download | dirname }}"
        state: directory
        mode: "0755"

    - name: Download and verify
      ansible.builtin.get_url:
        url: "{{ item.url }}"
        dest: "{{ item.download }}"
        checksum: "{{ item.checksum }}"
        mode: "0644"
        timeout: 60
      loop: "{{ artifact_releases }}"
      loop_control:
        label: "{{ item.name }} {{ item.version }}"
      register: __artifact_download
      until: __artifact_download is succeeded or 'checksum' in __artifact_download.msg
      retries: 3
      delay: 3
      # The first node's download serves the others.
      throttle: 1

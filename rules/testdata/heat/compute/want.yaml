heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  ComputeFloatingipAssociateV2NoPortFloatingipId:
    type: string
    description: floatingip_id of openstack_compute_floatingip_associate_v2.no_port (main.tf:212), which could not be translated
  ComputeFloatingipAssociateV2NoPortPortId:
    type: string
    description: port_id of openstack_compute_floatingip_associate_v2.no_port (main.tf:213), which could not be translated
  ComputeInstanceV2FullAdminPass:
    type: string
    description: The secret written at main.tf:62
    hidden: true
  ComputeInstanceV2NoImageImage:
    type: string
    description: image of openstack_compute_instance_v2.no_image (main.tf:149), which could not be translated
  ComputeKeypairV2MadePublicKey:
    type: string
    description: public_key of openstack_compute_keypair_v2.made (main.tf:18), which could not be translated
resources:
  BlockstorageVolumeV2OldDDZRMVCPEL:
    type: OS::Cinder::Volume
    properties:
      size: 1
      snapshot_id: snapshot-1
  BlockstorageVolumeV3CopyGBZPGOLLQK:
    type: OS::Cinder::Volume
    properties:
      size: 1
      source_volid:
        get_resource: BlockstorageVolumeV2OldDDZRMVCPEL
  BlockstorageVolumeV3DataCEHZIQEGEE:
    type: OS::Cinder::Volume
    properties:
      availability_zone: az1
      description: Data
      image: image-1
      metadata:
        use: data
      name: data
      scheduler_hints:
        different_host:
          - v1
        local_to_instance: s1
        query: "[]"
        rack: r1
        same_host:
          - v2
      size: 10
      volume_type: ssd
  BlockstorageVolumeV3RestoredAOJJDOFPNR:
    type: OS::Cinder::Volume
    properties:
      size: 1
      snapshot_id: snapshot-1
  ComputeFloatingipAssociateV2NoPortHDSXIDWRSU:
    type: OS::Neutron::FloatingIPAssociation
    depends_on:
      - ComputeInstanceV2PlainJHGGBAYGJD
    properties:
      floatingip_id:
        get_param: ComputeFloatingipAssociateV2NoPortFloatingipId
      port_id:
        get_param: ComputeFloatingipAssociateV2NoPortPortId
  ComputeFloatingipAssociateV2OldMGPHPSWLUH:
    type: OS::Neutron::FloatingIPAssociation
    depends_on:
      - ComputeInstanceV2VolumesDisk1EZBSTTBRUO
      - ComputeInstanceV2VolumesDisk3WIIKMEXCLL
      - ComputeInstanceV2VolumesGLWDWIMZIS
    properties:
      fixed_ip_address: "10.0.0.5"
      floatingip_id:
        get_resource: ComputeFloatingipV2OldOKZDTYRZWF
      port_id:
        get_resource: NetworkingPortV2AGSTEDGRNYO
  ComputeFloatingipV2OldOKZDTYRZWF:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
  ComputeInstanceV2FullUULLANIEJG:
    type: OS::Nova::Server
    depends_on:
      - ComputeKeypairV2GivenQNEJDZSUIR
      - ComputeSecgroupV2OldTFKPUZYOXT
    properties:
      admin_pass:
        get_param: ComputeInstanceV2FullAdminPass
      availability_zone: az1
      config_drive: true
      flavor: "2"
      image: image-1
      key_name: given
      metadata:
        role: web
      name: full
      networks:
        - network: public
        - fixed_ip: "10.0.0.9"
          network:
            get_resource: NetworkingNetworkV2MainCXIVTMJYQE
      scheduler_hints:
        different_cell:
          - c2
        different_host:
          - get_resource: ComputeInstanceV2PlainJHGGBAYGJD
        group:
          get_resource: ComputeServergroupV2ApartHBPLBAFJHD
        rack: r1
        same_host:
          - s1
        target_cell: c1
      security_groups:
        - old
      tags:
        - web
      user_data:
        str_replace:
          params:
            ${NetworkingPortV2AGSTEDGRNYOFixedIps0IpAddress}:
              get_attr:
                - NetworkingPortV2AGSTEDGRNYO
                - fixed_ips
                - 0
                - ip_address
          template: |
            #!/bin/sh
            echo ${NetworkingPortV2AGSTEDGRNYOFixedIps0IpAddress}
      user_data_format: RAW
  ComputeInstanceV2GroupsAndPortNKXXQRRJSP:
    type: OS::Nova::Server
    properties:
      flavor: small
      image: debian
      name: refused
      networks:
        - port: port-1
      user_data_format: RAW
  ComputeInstanceV2LocalSHFUMEUHSJ:
    type: OS::Nova::Server
    properties:
      block_device_mapping_v2:
        - boot_index: -1
          delete_on_termination: false
          swap_size: 512
        - boot_index: -1
          delete_on_termination: false
          ephemeral_format: ext4
          ephemeral_size: 1
      flavor: small
      image: image-1
      name: local
      networks:
        - allocate_network: none
      user_data_format: RAW
  ComputeInstanceV2NoImageWENCGUEESF:
    type: OS::Nova::Server
    properties:
      flavor: small
      image:
        get_param: ComputeInstanceV2NoImageImage
      name: no-image
      networks:
        - allocate_network: none
      user_data_format: RAW
  ComputeInstanceV2PlainJHGGBAYGJD:
    type: OS::Nova::Server
    properties:
      flavor: small
      image: debian
      name: plain
      user_data_format: RAW
  ComputeInstanceV2VolumesDisk1EZBSTTBRUO:
    type: OS::Cinder::Volume
    depends_on:
      - BlockstorageVolumeV2OldDDZRMVCPEL
      - NetworkingPortV2AGSTEDGRNYO
    properties:
      size: 5
  ComputeInstanceV2VolumesDisk3WIIKMEXCLL:
    type: OS::Cinder::Volume
    depends_on:
      - BlockstorageVolumeV2OldDDZRMVCPEL
      - NetworkingPortV2AGSTEDGRNYO
    properties:
      size: 8
      snapshot_id: snapshot-1
      volume_type: ssd
  ComputeInstanceV2VolumesGLWDWIMZIS:
    type: OS::Nova::Server
    properties:
      block_device_mapping_v2:
        - boot_index: 0
          delete_on_termination: true
          image: image-1
          volume_size: 20
        - boot_index: 1
          delete_on_termination: false
          volume_id:
            get_resource: ComputeInstanceV2VolumesDisk1EZBSTTBRUO
        - boot_index: 2
          delete_on_termination: false
          disk_bus: scsi
          volume_id:
            get_resource: BlockstorageVolumeV2OldDDZRMVCPEL
        - boot_index: -1
          delete_on_termination: false
          volume_id:
            get_resource: ComputeInstanceV2VolumesDisk3WIIKMEXCLL
      flavor: small
      name: volumes
      networks:
        - port:
            get_resource: NetworkingPortV2AGSTEDGRNYO
      user_data_format: RAW
  ComputeKeypairV2GivenQNEJDZSUIR:
    type: OS::Nova::KeyPair
    properties:
      name: given
      public_key: ssh-ed25519 AAAA ops
      user: u1
  ComputeKeypairV2MadeSYIJUJSLYE:
    type: OS::Nova::KeyPair
    properties:
      name: made
      public_key:
        get_param: ComputeKeypairV2MadePublicKey
  ComputeSecgroupV2OldTFKPUZYOXT:
    type: OS::Neutron::SecurityGroup
    properties:
      description: Through Nova
      name: old
      rules:
        - ethertype: IPv6
          port_range_max: 22
          port_range_min: 22
          protocol: tcp
          remote_ip_prefix: "::/0"
        - ethertype: IPv4
          protocol: icmp
          remote_mode: remote_group_id
        - ethertype: IPv4
          port_range_max: 53
          port_range_min: 53
          protocol: udp
          remote_group_id: sg-1
          remote_mode: remote_group_id
  ComputeServergroupV2ApartHBPLBAFJHD:
    type: OS::Nova::ServerGroup
    properties:
      name: apart
      policies:
        - anti-affinity
      rules:
        max_server_per_host: 2
  ComputeVolumeAttachV2DataFNUDHVQSOR:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid:
        get_resource: ComputeInstanceV2FullUULLANIEJG
      mountpoint: /dev/vdb
      volume_id:
        get_resource: BlockstorageVolumeV3DataCEHZIQEGEE
  NetworkingNetworkV2MainCXIVTMJYQE:
    type: OS::Neutron::Net
  NetworkingPortV2AGSTEDGRNYO:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: NetworkingNetworkV2MainCXIVTMJYQE
  NetworkingSubnetV2MainRJSROZSROV:
    type: OS::Neutron::Subnet
    properties:
      cidr: "10.0.0.0/24"
      enable_dhcp: true
      ip_version: 4
      network:
        get_resource: NetworkingNetworkV2MainCXIVTMJYQE
outputs:
  Addresses:
    value:
      - get_attr:
          - ComputeInstanceV2PlainJHGGBAYGJD
          - first_address
      - "10.0.0.9"
      - get_attr:
          - NetworkingPortV2AGSTEDGRNYO
          - fixed_ips
          - 0
          - ip_address
      - get_attr:
          - NetworkingPortV2AGSTEDGRNYO
          - fixed_ips
          - 0
          - ip_address
  Key:
    value:
      - get_attr:
          - ComputeKeypairV2MadeSYIJUJSLYE
          - public_key
      - get_attr:
          - ComputeKeypairV2MadeSYIJUJSLYE
          - show
          - fingerprint

heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  NetworkingSecgroupRuleV2SshJLWODBYRIC:
    type: OS::Neutron::SecurityGroupRule
    properties:
      description: SSH
      direction: ingress
      ethertype: IPv4
      port_range_max: 22
      port_range_min: 22
      protocol: tcp
      remote_ip_prefix: "192.0.2.0/24"
      security_group:
        get_resource: NetworkingSecgroupV2OpenTWTMQWMKGF
  NetworkingSecgroupRuleV2VrrpBUZWHVJTWQ:
    type: OS::Neutron::SecurityGroupRule
    properties:
      direction: ingress
      ethertype: IPv4
      protocol: "112"
      remote_group:
        get_resource: NetworkingSecgroupV2ClosedAOBSEBLHJK
      security_group:
        get_resource: NetworkingSecgroupV2OpenTWTMQWMKGF
  NetworkingSecgroupV2ClosedAOBSEBLHJK:
    type: OS::Neutron::SecurityGroup
    properties:
      name: closed
      rules:
        - direction: egress
          ethertype: IPv4
          remote_ip_prefix: "127.0.0.1/32"
        - direction: egress
          ethertype: IPv4
          remote_ip_prefix: "10.0.0.0/8"
  NetworkingSecgroupV2OpenTWTMQWMKGF:
    type: OS::Neutron::SecurityGroup
    properties:
      description: Keeps the default rules
      name: open
      rules:
        - direction: egress
          ethertype: IPv4
          remote_ip_prefix: "10.0.0.0/8"
        - direction: egress
          ethertype: IPv4
        - direction: egress
          ethertype: IPv6
        - direction: ingress
          ethertype: IPv4
          remote_group_id:
            get_resource: NetworkingSecgroupV2ClosedAOBSEBLHJK
          remote_mode: remote_group_id
        - direction: ingress
          ethertype: IPv4
          remote_mode: remote_group_id
  NetworkingSecgroupV2SealedYUZDXECCIB:
    type: OS::Neutron::SecurityGroup
    properties:
      name: sealed
      rules:
        - direction: egress
          ethertype: IPv4
          remote_ip_prefix: "127.0.0.1/32"

heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  SubnetId:
    type: string
resources:
  LbListenerV2HttpVYCRRRJMSF:
    type: OS::Octavia::Listener
    properties:
      admin_state_up: true
      loadbalancer:
        get_resource: LbLoadbalancerV2WebFEHGRVCUWL
      protocol: HTTP
      protocol_port: 80
  LbLoadbalancerV2WebFEHGRVCUWL:
    type: OS::Octavia::LoadBalancer
    properties:
      admin_state_up: true
      name: web
      vip_subnet:
        get_param: SubnetId
  LbMembersV2Web1ODSQZOLFEA:
    type: OS::Octavia::PoolMember
    properties:
      address: "10.5.0.12"
      pool:
        get_resource: LbPoolV2WebDDOAZFVTGT
      protocol_port: 8080
  LbMembersV2WebDPXEBGFZMZ:
    type: OS::Octavia::PoolMember
    properties:
      address: "10.5.0.11"
      pool:
        get_resource: LbPoolV2WebDDOAZFVTGT
      protocol_port: 8080
  LbPoolV2WebDDOAZFVTGT:
    type: OS::Octavia::Pool
    properties:
      admin_state_up: true
      lb_algorithm: ROUND_ROBIN
      listener:
        get_resource: LbListenerV2HttpVYCRRRJMSF
      protocol: HTTP

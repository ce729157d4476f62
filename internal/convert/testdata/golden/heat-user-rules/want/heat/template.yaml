heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
resources:
  NetworkingQosPolicyV2TierBronzeYXGKPDPBMW:
    type: OS::Neutron::QoSPolicy
    properties:
      description: Set by the platform team
      name: tier-3
      shared: false
  NetworkingQosPolicyV2TierGoldPPWASHWNGI:
    type: OS::Neutron::QoSPolicy
    deletion_policy: Retain
    properties:
      description: Set by the platform team
      name: tier-1
      shared: true

Version: 1
Draft: true
ResourceType: {From: alicloud_nat_gateway, To: ALIYUN::VPC::NatGateway}
Properties:
  deletion_protection: DeletionProtection
  description: Description
  eip_bind_mode: EipBindMode
  icmp_reply_enabled: IcmpReplyEnabled
  instance_charge_type: InstanceChargeType
  internet_charge_type: InternetChargeType
  name: NatGatewayName
  nat_gateway_name: NatGatewayName
  nat_type: NatType
  network_type: NetworkType
  spec: Spec
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
  vswitch_id: VSwitchId
Attributes:
  id: NatGatewayId
# Unmapped: access_mode, availability_mode, bandwidth_packages, dry_run, force, payment_type, period, private_link_enabled, specification

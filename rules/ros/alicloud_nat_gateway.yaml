Version: 1
ResourceType: {From: alicloud_nat_gateway, To: ALIYUN::VPC::NatGateway}
Checked: source
Properties:
  vpc_id: VpcId
  vswitch_id: VSwitchId
  nat_gateway_name: NatGatewayName
  name: NatGatewayName
  description: Description
  nat_type: {To: NatType, Only: [Enhanced]}
  network_type: NetworkType
  internet_charge_type: {To: InternetChargeType, Default: PayByLcu}
  specification: {To: Spec, Value: 'self.internet_charge_type == "PayBySpec" ? value : null'}
  eip_bind_mode: EipBindMode
  icmp_reply_enabled: IcmpReplyEnabled
  deletion_protection: DeletionProtection
  force: DeletionForce
  tags: {To: Tags, Handler: tags_dict_to_list}
  dry_run: {Only: [false], Harmless: it only asks for a trial of the request}
  payment_type: {Only: [PayAsYouGo], Harmless: a gateway is pay-as-you-go unless asked}
  instance_charge_type: {Only: [PostPaid], Harmless: a gateway is pay-as-you-go unless asked}
  period: {Harmless: it applies only to a subscription}
  private_link_enabled: {Only: [false], Harmless: PrivateLink is off unless asked}
  availability_mode: {Only: [CrossAZ], Harmless: a gateway spans zones unless asked}
Constants: {NatType: Enhanced}
Checks:
  - When: '!given(self.nat_type)'
    Argument: nat_type
    Code: differs
    Warning: >-
      without it the provider drops vswitch_id and asks for no kind of gateway. ROS has only the enhanced kind, so the template
      makes one in that vSwitch; set nat_type to Enhanced
Attributes:
  nat_type: {Value: '"Enhanced"'}
  id: NatGatewayId
  snat_table_ids: SNatTableId
  forward_table_ids: ForwardTableId
  status: {Value: '"Available"'}
  nat_gateway_name: {Value: 'given(self.name) ? self.name : unsupported("ROS does not tell the name that the service chose")'}
  name: {Value: 'given(self.nat_gateway_name) ? self.nat_gateway_name : unsupported("ROS does not tell the name that the service chose")'}

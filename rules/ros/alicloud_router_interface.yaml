Version: 1
ResourceType: {From: alicloud_router_interface, To: ALIYUN::VPC::RouterInterface}
Checked: source
Let:
  prepaid: self.instance_charge_type == "PrePaid"
  # The provider drops the addresses of any other interface.
  checks_health: self.router_type == "VBR" && self.role == "InitiatingSide"
Properties:
  router_id: RouterId
  router_type: RouterType
  role: Role
  opposite_region: OppositeRegionId
  opposite_access_point_id: {Harmless: the provider no longer reads it}
  specification: {To: Spec, Value: 'self.role == "AcceptingSide" ? null : value'}
  name: Name
  description: Description
  health_check_source_ip: {To: HealthCheckSourceIp, When: checks_health}
  health_check_target_ip: {To: HealthCheckTargetIp, When: checks_health}
  instance_charge_type: {To: InstanceChargeType, Default: PostPaid}
  period: {To: Period, Default: 1, Value: '!prepaid ? null : value > 9 ? floor(value / 12) : value'}
Set:
  PricingCycle: '!prepaid ? null : self.period > 9 ? "Year" : "Month"'
Checks:
  - {When: self.router_type == "VBR", Argument: router_type, Error: ROS needs the access point of a border router; add AccessPointId to the template}
Attributes:
  id: RouterInterfaceId

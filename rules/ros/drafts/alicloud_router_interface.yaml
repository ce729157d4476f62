Version: 1
Draft: true
ResourceType: {From: alicloud_router_interface, To: ALIYUN::VPC::RouterInterface}
Properties:
  description: Description
  health_check_source_ip: HealthCheckSourceIp
  health_check_target_ip: HealthCheckTargetIp
  instance_charge_type: InstanceChargeType
  name: Name
  opposite_access_point_id: OppositeAccessPointId
  period: Period
  role: Role
  router_id: RouterId
  router_type: RouterType
# Unmapped: opposite_region, specification

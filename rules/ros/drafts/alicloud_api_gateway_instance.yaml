Version: 1
Draft: true
ResourceType: {From: alicloud_api_gateway_instance, To: ALIYUN::ApiGateway::Instance}
Properties:
  duration: Duration
  https_policy: HttpsPolicy
  instance_name: InstanceName
  instance_spec: InstanceSpec
  zone_id: ZoneId
Attributes:
  id: InstanceId
  instance_type: InstanceType
  support_ipv6: SupportIpv6
# Unmapped: delete_vpc_ip_block, egress_ipv6_enable, ingress_vpc_id, ingress_vpc_owner_id, ingress_vswitch_id, instance_cidr, instance_type, ipv6_enabled, payment_type, pricing_cycle, skip_wait_switch, to_connect_vpc_ip_block, user_vpc_id, vpc_slb_intranet_enable, zone_vswitch_security_group

Version: 1
Draft: true
ResourceType: {From: alicloud_vpn_gateway, To: ALIYUN::VPC::VpnGateway}
Properties:
  auto_pay: AutoPay
  bandwidth: Bandwidth
  description: Description
  disaster_recovery_vswitch_id: DisasterRecoveryVSwitchId
  enable_ipsec: EnableIpsec
  enable_ssl: EnableSsl
  instance_charge_type: InstanceChargeType
  name: Name
  network_type: NetworkType
  period: Period
  ssl_connections: SslConnections
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
  vpn_gateway_name: Name
  vpn_type: VpnType
  vswitch_id: VSwitchId
Attributes:
  disaster_recovery_internet_ip: DisasterRecoveryInternetIp
  disaster_recovery_vswitch_id: DisasterRecoveryVSwitchId
  id: VpnGatewayId
  internet_ip: InternetIp
  ssl_vpn_internet_ip: SslVpnInternetIp
  vpn_type: VpnType
  vswitch_id: VSwitchId
# Unmapped: auto_propagate, payment_type, resource_group_id

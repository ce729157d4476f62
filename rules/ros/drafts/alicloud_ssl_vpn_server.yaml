Version: 1
Draft: true
ResourceType: {From: alicloud_ssl_vpn_server, To: ALIYUN::VPC::SslVpnServer}
Properties:
  cipher: Cipher
  client_ip_pool: ClientIpPool
  compress: Compress
  local_subnet: LocalSubnet
  name: Name
  port: Port
  vpn_gateway_id: VpnGatewayId
# Unmapped: protocol

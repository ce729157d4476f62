Version: 1
Draft: true
ResourceType: {From: alicloud_vpn_customer_gateway, To: ALIYUN::VPC::CustomerGateway}
Properties:
  asn: Asn
  customer_gateway_name: Name
  description: Description
  ip_address: IpAddress
  name: Name
Attributes:
  id: CustomerGatewayId
# Unmapped: tags

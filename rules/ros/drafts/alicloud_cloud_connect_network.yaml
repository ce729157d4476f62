Version: 1
Draft: true
ResourceType: {From: alicloud_cloud_connect_network, To: ALIYUN::SAG::CloudConnectNetwork}
Properties:
  description: Description
  is_default: IsDefault
  name: Name
# Unmapped: cidr_block

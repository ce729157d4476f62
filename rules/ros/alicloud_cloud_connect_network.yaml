Version: 1
ResourceType: {From: alicloud_cloud_connect_network, To: ALIYUN::SAG::CloudConnectNetwork}
Properties:
  name: Name
  description: Description
  is_default: IsDefault
Attributes:
  id: CcnId
Checked: source

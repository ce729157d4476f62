Version: 1
ResourceType: {From: alicloud_cloud_connect_network_attachment, To: ALIYUN::SAG::SmartAccessGatewayBinding}
Properties:
  ccn_id: CcnId
  sag_id: SmartAGId
Attributes:
  id: {Value: '"${self.ccn_id}:${self.sag_id}"'}
Checked: source

Version: 1
Draft: true
ResourceType: {From: alicloud_cloud_connect_network_attachment, To: ALIYUN::SAG::SmartAccessGatewayBinding}
Properties:
  ccn_id: CcnId
# Unmapped: sag_id

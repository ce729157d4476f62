Version: 1
ResourceType: {From: alicloud_cloud_connect_network_grant, To: ALIYUN::SAG::GrantCcnToCen}
Properties:
  ccn_id: CcnInstanceId
  cen_id: CenInstanceId
  cen_uid: CenUid
Attributes:
  id: {Value: '"${self.ccn_id}:${self.cen_id}"'}
Checked: source

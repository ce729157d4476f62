Version: 1
ResourceType: {From: alicloud_sag_qos, To: ALIYUN::SAG::Qos}
Properties:
  name: QosName
Attributes:
  id: QosId
Checked: source

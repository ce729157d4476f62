Version: 1
Draft: true
ResourceType: {From: alicloud_sag_qos, To: ALIYUN::SAG::Qos}
Properties:
  name: QosName
Attributes:
  id: QosId

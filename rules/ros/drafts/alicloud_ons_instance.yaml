Version: 1
Draft: true
ResourceType: {From: alicloud_ons_instance, To: ALIYUN::ROCKETMQ::Instance}
Properties:
  instance_name: InstanceName
  name: InstanceName
  remark: Remark
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: InstanceId
  instance_name: InstanceName
  instance_type: InstanceType
  name: InstanceName

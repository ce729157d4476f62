Version: 1
ResourceType: {From: alicloud_ons_instance, To: ALIYUN::ROCKETMQ::Instance}
Properties:
  instance_name: InstanceName
  name: InstanceName
  remark: Remark
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: InstanceId
  instance_type: InstanceType
  name: {Value: self.instance_name}
  instance_name: {Value: self.name}
Checked: source

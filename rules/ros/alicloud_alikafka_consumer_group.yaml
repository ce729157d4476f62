Version: 1
ResourceType: {From: alicloud_alikafka_consumer_group, To: ALIYUN::KAFKA::ConsumerGroup}
Properties:
  instance_id: InstanceId
  consumer_id: ConsumerId
  remark: Remark
  description: Remark
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"${self.instance_id}:${att("ConsumerId")}"'}
  # The provider reads the remark back under both names.
  remark: {Value: 'given(self.description) ? self.description : ""'}
  description: {Value: 'given(self.remark) ? self.remark : ""'}
  region_id: {Value: region}
Checked: source

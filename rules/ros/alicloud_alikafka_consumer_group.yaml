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
  region_id: {Value: region}

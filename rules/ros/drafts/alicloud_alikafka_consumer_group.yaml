Version: 1
Draft: true
ResourceType: {From: alicloud_alikafka_consumer_group, To: ALIYUN::KAFKA::ConsumerGroup}
Properties:
  consumer_id: ConsumerId
  instance_id: InstanceId
  remark: Remark
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: description

Version: 1
ResourceType: {From: alicloud_amqp_virtual_host, To: ALIYUN::AMQP::VirtualHost}
Properties:
  instance_id: InstanceId
  virtual_host_name: VirtualHost
Attributes:
  id: {Value: '"${self.instance_id}:${att("VirtualHost")}"'}
Checked: source

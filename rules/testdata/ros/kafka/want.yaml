ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  Password:
    Type: String
    NoEcho: true
Resources:
  AlikafkaConsumerGroupNewUDHRQILSPT:
    Type: ALIYUN::KAFKA::ConsumerGroup
    Properties:
      ConsumerId: billing
      InstanceId:
        Fn::GetAtt:
          - AlikafkaInstanceFullBKBHYIHCRZ
          - InstanceId
      Remark: Billing
      Tags:
        - Key: env
          Value: prod
  AlikafkaConsumerGroupOldWJWFHBDXQF:
    Type: ALIYUN::KAFKA::ConsumerGroup
    Properties:
      ConsumerId: audit
      InstanceId:
        Fn::GetAtt:
          - AlikafkaInstanceFullBKBHYIHCRZ
          - InstanceId
      Remark: Audit
  AlikafkaInstanceDroppedXHLMYAXLUP:
    Type: ALIYUN::KAFKA::Instance
    Properties:
      DeletionForce: true
      DeployOption:
        DeployModule: vpc
        IsEipInner: false
        VSwitchIds:
          - Fn::GetAtt:
              - VswitchMainVAFMJUISFZ
              - VSwitchId
          - vsw-2
        VpcId: vpc-1
        ZoneId: cn-hangzhou-h
      DeployType: 5
      DiskSize: 500
      DiskType: "0"
      IoMaxSpec: alikafka.hw.2xlarge
      PartitionNum: 50
      PayType: PostPaid
      SpecType: normal
  AlikafkaInstanceFullBKBHYIHCRZ:
    Type: ALIYUN::KAFKA::Instance
    DeletionPolicy: Retain
    Properties:
      DeletionForce: true
      DeployOption:
        Config:
          enable.acl: "true"
        DeployModule: eip
        IsEipInner: true
        KMSKeyId: key-1
        Name: events
        SecurityGroup: sg-1
        ServiceVersion: "2.2.0"
        VSwitchId:
          Fn::GetAtt:
            - VswitchMainVAFMJUISFZ
            - VSwitchId
        VSwitchIds:
          - Fn::GetAtt:
              - VswitchMainVAFMJUISFZ
              - VSwitchId
          - vsw-2
        VpcId: vpc-1
        ZoneId: cn-hangzhou-h
      DeployType: 4
      DiskSize: 500
      DiskType: "1"
      EipMax: 3
      IoMaxSpec: alikafka.hw.2xlarge
      PartitionNum: 50
      PayType: PrePaid
      SpecType: professional
      Tags:
        - Key: env
          Value: prod
  AlikafkaInstanceOldOYFWTDZJPQ:
    Type: ALIYUN::KAFKA::Instance
    Properties:
      DeletionForce: true
      DeployOption:
        DeployModule: vpc
        IsEipInner: false
        VSwitchId: vsw-1
        VpcId:
          Fn::GetAtt:
            - AlikafkaInstanceOldVSwitchRIPPDKIBBF
            - VpcId
        ZoneId:
          Fn::GetAtt:
            - AlikafkaInstanceOldVSwitchRIPPDKIBBF
            - ZoneId
      DeployType: 5
      DiskSize: 500
      DiskType: "0"
      IoMax: 20
      PayType: PostPaid
      SpecType: normal
      TopicQuota: 50
  AlikafkaInstanceOldVSwitchRIPPDKIBBF:
    Type: DATASOURCE::VPC::VSwitch
    Properties:
      VSwitchId: vsw-1
  AlikafkaInstanceServerlessZAJTPHPUCY:
    Type: ALIYUN::KAFKA::Instance
    Properties:
      DeletionForce: true
      DeployOption:
        DeployModule: vpc
        IsEipInner: false
        VSwitchId:
          Fn::GetAtt:
            - VswitchMainVAFMJUISFZ
            - VSwitchId
        VpcId: vpc-1
        ZoneId: cn-hangzhou-h
      DeployType: 5
      PayType: Serverless
      ServerlessConfig:
        ReservedPublishCapacity: 60
        ReservedSubscribeCapacity: 60
      SpecType: normal
  AlikafkaSaslAclAppQSCLULTDPC:
    Type: ALIYUN::KAFKA::Acl
    DependsOn:
      - AlikafkaSaslUserAppESBPROBSMF
      - AlikafkaTopicEventsYLQGTOUJZV
    Properties:
      AclOperationTypes:
        - Write
      AclPermissionType: ALLOW
      AclResourceName: events
      AclResourcePatternType: LITERAL
      AclResourceType: Topic
      Host: "*"
      InstanceId:
        Fn::GetAtt:
          - AlikafkaInstanceFullBKBHYIHCRZ
          - InstanceId
      Username: app
  AlikafkaSaslUserAppESBPROBSMF:
    Type: ALIYUN::KAFKA::SaslUser
    Properties:
      InstanceId:
        Fn::GetAtt:
          - AlikafkaInstanceFullBKBHYIHCRZ
          - InstanceId
      Mechanism: SCRAM-SHA-256
      Password:
        Ref: Password
      Type: scram
      Username: app
  AlikafkaTopicEventsYLQGTOUJZV:
    Type: ALIYUN::KAFKA::Topic
    Properties:
      CompactTopic: false
      Config:
        retention.ms: "3600000"
      InstanceId:
        Fn::GetAtt:
          - AlikafkaInstanceFullBKBHYIHCRZ
          - InstanceId
      LocalTopic: true
      PartitionNum: 6
      Remark: Events
      Tags:
        - Key: env
          Value: prod
      Topic: events
  VswitchMainVAFMJUISFZ:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      CidrBlock: "10.0.0.0/24"
      VpcId: vpc-1
      ZoneId: cn-hangzhou-h
Outputs:
  AlikafkaConsumerGroupOldRemark:
    Value: Audit
  AlikafkaInstanceFullEndPoint:
    Value:
      Fn::GetAtt:
        - AlikafkaInstanceFullBKBHYIHCRZ
        - Endpoint

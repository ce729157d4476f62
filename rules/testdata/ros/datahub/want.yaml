ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  DatahubProjectCapitalsBYEVYURNCY:
    Type: ALIYUN::DATAHUB::Project
    Properties:
      Comment: project added by terraform
      ProjectName: WebLogs
  DatahubProjectMainQCJOGJOQTD:
    Type: ALIYUN::DATAHUB::Project
    Properties:
      Comment: Streams
      ProjectName: streams
  DatahubTopicClicksGOLTNPOYYS:
    Type: ALIYUN::DATAHUB::Topic
    DependsOn:
      - DatahubProjectMainQCJOGJOQTD
    Properties:
      Comment: Clicks
      Lifecycle: 7
      ProjectName: streams
      RecordSchema: '{"fields":[{"name":"at","type":"TIMESTAMP"},{"name":"page","type":"STRING"}]}'
      RecordType: TUPLE
      ShardCount: 2
      TopicName: clicks
  DatahubTopicNoSchemaKLFACETPPZ:
    Type: ALIYUN::DATAHUB::Topic
    DependsOn:
      - DatahubProjectCapitalsBYEVYURNCY
    Properties:
      Comment: topic added by terraform
      Lifecycle: 3
      ProjectName: weblogs
      RecordSchema: '{"fields":[{"name":"string_field","type":"STRING"}]}'
      RecordType: TUPLE
      ShardCount: 1
      TopicName: lines
  DatahubTopicRawUQPDQILLWW:
    Type: ALIYUN::DATAHUB::Topic
    DependsOn:
      - DatahubProjectMainQCJOGJOQTD
    Properties:
      Comment: topic added by terraform
      Lifecycle: 3
      ProjectName: streams
      RecordType: BLOB
      ShardCount: 1
      TopicName: raw

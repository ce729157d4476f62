ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  OtsInstanceAclRWQOAMLJDA:
    Type: ALIYUN::OTS::InstanceV2
    Properties:
      ClusterType: HYBRID
      InstanceDescription: Tables
      InstanceName: tables
      NetworkSourceACL:
        - TRUST_PROXY
      NetworkTypeACL:
        - VPC
      ResourceGroupId: rg-1
      Tags:
        - Key: env
          Value: prod
  OtsInstanceAttachmentOldHFYVKSJRJK:
    Type: ALIYUN::OTS::VpcBinder
    DependsOn:
      - OtsInstanceOldOEFPZGETQE
    Properties:
      InstanceName: older
      Vpcs:
        - InstanceVpcName: main
          Network: VPC
          VirtualSwitchId: vsw-1
          VpcId:
            Fn::GetAtt:
              - OtsInstanceAttachmentOldVSwitchUFHJQFGPUJ
              - VpcId
  OtsInstanceAttachmentOldVSwitchUFHJQFGPUJ:
    Type: DATASOURCE::VPC::VSwitch
    DependsOn:
      - OtsInstanceOldOEFPZGETQE
    Properties:
      VSwitchId: vsw-1
  OtsInstanceLeastLZDUVWHQUU:
    Type: ALIYUN::OTS::InstanceV2
    Properties:
      ClusterType: SSD
      InstanceName: least
      NetworkSourceACL:
        - TRUST_PROXY
      NetworkTypeACL:
        - VPC
        - CLASSIC
        - INTERNET
  OtsInstanceOldOEFPZGETQE:
    Type: ALIYUN::OTS::Instance
    Properties:
      ClusterType: SSD
      Description: Older tables
      InstanceName: older
      Network: VPC
  OtsSearchIndexEventsQIBYDUZNMJ:
    Type: ALIYUN::OTS::SearchIndex
    DependsOn:
      - OtsInstanceAclRWQOAMLJDA
      - OtsTableEventsAZVGSCVVAQ
    Properties:
      FieldSchemas:
        - Analyzer: AnalyzerType.MAXWORD
          EnableSortAndAgg: false
          FieldName: title
          FieldType: FieldType.TEXT
          Index: true
          IsArray: false
          Store: true
        - EnableSortAndAgg: true
          FieldName: size
          FieldType: FieldType.LONG
          Index: true
          Store: false
      IndexName: by_size
      IndexSetting:
        RoutingFields:
          - id
      IndexSort:
        Sorters:
          - FieldSort:
              FieldName: size
              SortMode: SortMode.MAX
              SortOrder: SortOrder.DESC
          - PrimaryKeySort:
              SortOrder: SortOrder.ASC
      InstanceName: tables
      TableName: events
  OtsTableEventsAZVGSCVVAQ:
    Type: ALIYUN::OTS::Table
    DependsOn:
      - OtsInstanceAclRWQOAMLJDA
    Properties:
      Columns:
        - Name: size
          Type: INTEGER
      DeviationCellVersionInSec: 3600
      InstanceName: tables
      MaxVersions: 1
      PrimaryKey:
        - Name: id
          Type: STRING
      TableName: events
      TimeToLive: -1

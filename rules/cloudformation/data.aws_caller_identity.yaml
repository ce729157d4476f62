Version: 1
ResourceType: {From: data.aws_caller_identity}
Known: {account_id: account, id: account}
Answers: {account: account_id}

import json
import logging
import os
from pathlib import Path

settings = json.loads(Path(__file__).with_name("settings.json").read_text())
logger = logging.getLogger()
logger.setLevel(os.environ["LOG_LEVEL"])


def handle(event, context):
    logger.info("Received order %s in %s", event["id"], settings["environment"])
    return {"statusCode": 200}
